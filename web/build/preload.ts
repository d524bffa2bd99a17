import type { Rolldown } from "vite";

interface Needs {
  module: string;
  data?: string;
}

const PAGES: Record<string, Needs> = {
  "/c/:code": { module: "pages/class/class.tsx", data: "/api/classes/:code" },
  "/c/:code/marks": { module: "pages/class/marks.tsx", data: "/api/classes/:code/marks" },
};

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

/** Rules for `_headers`, so that a page that loads on demand fetches its code and data beside the first script. */
export function preloadRules(chunks: Rolldown.OutputChunk[]): string {
  return Object.entries(PAGES)
    .map(([path, needs]) => `\n${path}\n  Link: ${linksFor(needs, chunks).join(", ")}\n`)
    .join("");
}
