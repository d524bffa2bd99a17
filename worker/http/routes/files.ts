import { Hono } from "hono";
import { isCsv, withExtension } from "#common/protocol/filenames";
import { refusal } from "#common/protocol/refusal";
import type { Belongings, FileLinks } from "#common/protocol/views";
import type { FileSummary } from "../../folder/files";
import { NOTHING_HELD } from "../../folder/folder";
import type { PersonId } from "../../game/holder";
import { folderNow, personWith } from "../../identity/person";
import { browserAt, folderAt, type RemoteFolder } from "../../storage/objects";
import { languageOf } from "../../words/built-in-lists";
import { nameIn } from "../body";
import { callerOf, folderOf, ownFolderOf, warmUp } from "../caller";
import type { App, AppContext } from "../context";
import { publicOrigin } from "../origin";

function filenameIn(c: AppContext): string {
  return withExtension(nameIn(c, "filename"));
}

export function linksTo(
  c: AppContext,
  owner: PersonId,
  { name, share }: Pick<FileSummary, "name" | "share">,
): FileLinks {
  return {
    filename: name,
    url: `/results/${encodeURIComponent(name)}`,
    shareUrl: `${publicOrigin(c)}/shared/${owner}/${share}`,
  };
}

export async function belongingsOf(c: AppContext): Promise<Belongings> {
  const { person, joined = [] } = await callerOf(c);
  if (!c.var.hasCookie) warmUp(browserAt(c.env, c.var.browser), ownFolderOf(c));
  const { files, ...rest } = c.var.hasCookie
    ? await folderAt(c.env, person).inventory()
    : NOTHING_HELD;
  const linked = files.map(({ rounds, bytes, updatedAt, ...file }) => {
    return { ...linksTo(c, person, file), rounds, bytes, updatedAt };
  });
  return { files: linked, ...rest, joined, wordsLanguage: languageOf("default", c.env) };
}

export const files = new Hono<App>()
  .get("/", async (c) => c.json({ files: (await belongingsOf(c)).files }))
  .delete("/:filename", async (c) => {
    const folder = await folderOf(c);
    await folder.deleteFile(filenameIn(c));
    return c.json({ deleted: filenameIn(c) });
  })
  .post("/:filename/revoke", async (c) => {
    const { person } = await callerOf(c);
    return c.json(linksTo(c, person, await folderAt(c.env, person).revoke(filenameIn(c))));
  });

export function attachment(
  c: AppContext,
  { name, text }: { name: string; text: string },
): Response {
  const plain = name.replace(/[^\w .()-]/g, "_");
  // RFC 8187 leaves fewer characters unescaped than a URL does.
  const encoded = encodeURIComponent(name).replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return c.body(text, 200, {
    "Content-Type": `text/${isCsv(name) ? "csv" : "plain"}; charset=utf-8`,
    "Content-Disposition": `attachment; filename="${plain}"; filename*=UTF-8''${encoded}`,
  });
}

/** The folder that a share link names, wherever linking has moved it since. */
export async function sharedFolder(c: AppContext): Promise<RemoteFolder> {
  let id: DurableObjectId;
  try {
    id = c.env.FOLDERS.idFromString(c.req.param("folder") ?? "");
  } catch {
    throw refusal("deadShareLink");
  }
  return folderNow(c.env, personWith(id));
}

export const downloads = new Hono<App>()
  .get("/results/", (c) => c.redirect("/results"))
  .get("/results/:filename", async (c) => {
    const folder = await folderOf(c);
    return attachment(c, await folder.download({ name: nameIn(c, "filename") }));
  })
  .get("/shared/:folder/:share", async (c) => {
    const folder = await sharedFolder(c);
    return attachment(c, await folder.download({ share: c.req.param("share") }));
  });
