// What the bundler has cut the page into.

import type { Rolldown } from "vite";

export type Chunk = Rolldown.OutputChunk;

/** The chunks of these modules under `web/`, each after those that it imports. The first script is left out. */
export function chunksFor(modules: string[], chunks: Chunk[]): Chunk[] {
  const needed = new Set<Chunk>();
  const add = (chunk: Chunk): void => {
    if (chunk.isEntry || needed.has(chunk)) return;
    for (const name of chunk.imports) chunks.filter((each) => each.fileName === name).forEach(add);
    needed.add(chunk);
  };
  for (const module of modules) {
    const own = chunks.find(({ moduleIds }) =>
      moduleIds.some((id) => id.endsWith(`web/${module}`)),
    );
    if (!own) throw new Error(`No chunk holds ${module}`);
    add(own);
  }
  return [...needed];
}

export function stylesOf(chunks: Chunk[]): string[] {
  return chunks.flatMap(({ viteMetadata }) => [...(viteMetadata?.importedCss ?? [])]);
}
