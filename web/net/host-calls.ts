// Calls that no player makes before a first guess, kept apart to keep the first page light.

import type { ClassChange } from "#common/protocol/class-views";
import { answerTo, api, classApi, inPath, newId, toApiError } from "./api";

export const fetchList = (name: string) =>
  answerTo(api.lists[":name"].$get({ param: { name: inPath(name) } }));

export const fetchScheme = (id: string) =>
  answerTo(api.schemes[":id"].$get({ param: { id: inPath(id) } }));

export const fetchSharedList = (folder: string, share: string) =>
  answerTo(
    api["shared-lists"][":folder"][":share"].$get({
      param: { folder: inPath(folder), share: inPath(share) },
    }),
  );

export const fetchWords = (code: string, game: string) =>
  answerTo(classApi.games[":game"].words.$get({ param: { code, game } }));

export const postChange = (code: string, json: ClassChange & { id?: string }) =>
  answerTo(classApi[":type"].$post({ param: { code, type: json.type }, json }));

const ids = new Map<string, string>();

/** Reuses one id until the request succeeds, so that the server can recognise a second press. */
export async function sendOnce<Answer>(
  request: unknown,
  send: (id: string) => Promise<Answer>,
): Promise<Answer> {
  const key = JSON.stringify(request);
  const id = ids.get(key) ?? newId();
  ids.set(key, id);
  const answer = await send(id);
  ids.delete(key);
  return answer;
}

/** For a `catch`. What was to be deleted has gone already if an earlier try's answer was lost. */
export function unlessGone(error: unknown): void {
  if (toApiError(error).failure.code !== "not_found") throw error;
}
