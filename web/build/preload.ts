import { appendFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin, Rolldown } from "vite";

interface Needs {
  module: string;
  data?: string;
}

function linksFor({ module, data }: Needs, chunks: Rolldown.OutputChunk[]): string[] {
  const own = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(module)));
  if (!own) throw new Error(`No chunk holds ${module}`);
  const needed = new Set([own]);
  for (const { imports } of needed) {
    for (const chunk of chunks)
      if (!chunk.isEntry && imports.includes(chunk.fileName)) needed.add(chunk);
  }
  const links = [...needed].flatMap(({ fileName, viteMetadata }) => [
    `</${fileName}>; rel=modulepreload`,
    ...Array.from(
      viteMetadata?.importedCss ?? [],
      (css) => `</${css}>; rel=preload; as=style; crossorigin`,
    ),
  ]);
  return data ? [`<${data}>; rel=preload; as=fetch; crossorigin`, ...links] : links;
}

/** Has a page that loads on demand fetch its code and data beside the first script, not after it. */
export function preloadHeaders(pages: Record<string, Needs>): Plugin {
  return {
    name: "preload-headers",
    applyToEnvironment: ({ name }) => name === "client",
    writeBundle({ dir = "" }, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      for (const [path, needs] of Object.entries(pages)) {
        appendFileSync(
          join(dir, "_headers"),
          `\n${path}\n  Link: ${linksFor(needs, chunks).join(", ")}\n`,
        );
      }
    },
  };
}
