import { Hono } from "hono";
import { withExtension } from "../../common/filenames";
import type { Belongings, FileLinks } from "../../common/protocol";
import type { FileSummary } from "../../folder/files";
import type { FolderStub } from "../../folder/open-folder";
import { unwrap } from "../../storage/outcome";
import { languageOf } from "../../words/built-in-lists";
import { nameIn } from "../body";
import { folderOf } from "../caller";
import type { App, AppContext } from "../context";
import { publicOrigin } from "../origin";

function filenameIn(c: AppContext): string {
  return withExtension(nameIn(c, "filename"));
}

export function linksTo(
  c: AppContext,
  folder: { id: DurableObjectId },
  { name, share }: Pick<FileSummary, "name" | "share">,
): FileLinks {
  return {
    filename: name,
    url: `/results/${encodeURIComponent(name)}`,
    shareUrl: `${publicOrigin(c)}/shared/${folder.id}/${share}`,
  };
}

export async function belongingsOf(c: AppContext, folder: FolderStub): Promise<Belongings> {
  const { files, ...rest } = await folder.inventory();
  const linked = files.map(({ rounds, bytes, updatedAt, ...file }) => {
    return { ...linksTo(c, folder, file), rounds, bytes, updatedAt };
  });
  return { files: linked, ...rest, wordsLanguage: languageOf("default", c.env) };
}

export const files = new Hono<App>()
  .get("/", async (c) => c.json({ files: (await belongingsOf(c, await folderOf(c))).files }))
  .delete("/:filename", async (c) => {
    const folder = await folderOf(c);
    await unwrap(folder.deleteFile(filenameIn(c)));
    return c.json({ deleted: filenameIn(c) });
  })
  .post("/:filename/revoke", async (c) => {
    const folder = await folderOf(c);
    return c.json(linksTo(c, folder, await unwrap(folder.revoke(filenameIn(c)))));
  });
