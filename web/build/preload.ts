import { type Chunk, chunksFor, stylesOf } from "./chunks.ts";

interface Needs {
  module: string;
  data?: string;
}

const PAGES: Record<string, Needs> = {
  "/c/:code": { module: "pages/class/class.tsx", data: "/api/classes/:code" },
  "/c/:code/marks": { module: "pages/class/marks.tsx", data: "/api/classes/:code/marks" },
};

function linksFor({ module, data }: Needs, chunks: Chunk[]): string[] {
  const needed = chunksFor([module], chunks);
  const links = [
    ...needed.map(({ fileName }) => `</${fileName}>; rel=modulepreload`),
    ...stylesOf(needed).map((css) => `</${css}>; rel=preload; as=style; crossorigin`),
  ];
  return data ? [`<${data}>; rel=preload; as=fetch; crossorigin`, ...links] : links;
}

/** Rules for `_headers`, so that a page that loads on demand fetches its code and data beside the first script. */
export function preloadRules(chunks: Chunk[]): string {
  return Object.entries(PAGES)
    .map(([path, needs]) => `\n${path}\n  Link: ${linksFor(needs, chunks).join(", ")}\n`)
    .join("");
}
