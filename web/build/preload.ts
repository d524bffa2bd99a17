import { type Chunk, chunksFor, stylesOf } from "./chunks.ts";

/** A rule for `_headers`, so that a class's page asks for all its code and its view at once. */
export function classPageRule(first: Chunk, chunks: Chunk[]): string {
  // Over plain http a browser fetches only six files at a time, so the largest leads.
  const needed = [first, ...chunksFor(["pages/class/class.tsx"], chunks)];
  const links = [
    "</api/classes/:code>; rel=preload; as=fetch; crossorigin",
    ...needed.map(({ fileName }) => `</${fileName}>; rel=modulepreload`),
    ...stylesOf(needed).map((css) => `</${css}>; rel=preload; as=style; crossorigin`),
  ];
  return `\n/c/:code\n  Link: ${links.join(", ")}\n`;
}
