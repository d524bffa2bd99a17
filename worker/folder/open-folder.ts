import { unwrap } from "../storage/outcome";

export type FolderStub = ReturnType<Env["FOLDERS"]["get"]>;

const MOST_MOVES = 20;

/** Follows the moves that linking browsers has made, so old cookies and share links keep working. */
export async function openFolder(env: Env, id: DurableObjectId): Promise<FolderStub> {
  let folder = env.FOLDERS.get(id);
  for (let moves = 0; moves < MOST_MOVES; moves++) {
    const next = await unwrap(folder.movedTo());
    if (!next) return folder;
    folder = env.FOLDERS.get(env.FOLDERS.idFromString(next));
  }
  throw new Error("A folder has moved too often");
}

export function folderOf(env: Env, browser: string): Promise<FolderStub> {
  return openFolder(env, env.FOLDERS.idFromName(browser));
}
