import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { LIMITS } from "../common/limits";
import { LIST_TOO_LARGE } from "../common/lists/read";
import { Refusal } from "../common/refusal";
import { parseJsonObject } from "../common/schemas";
import type { AppContext } from "./context";

function limitTo(maxSize: number, message: string): MiddlewareHandler {
  return bodyLimit({
    maxSize,
    onError: () => {
      throw new Refusal("too_large", message);
    },
  });
}

export const smallBody = limitTo(
  LIMITS.commandBytes,
  `This request can be ${LIMITS.commandBytes / 1000} kB. Send less.`,
);

export const listBody = limitTo(LIMITS.bodyBytes, LIST_TOO_LARGE);

/** Hono's validator would read a body with no JSON content type as empty, and so drop curl's options. */
export async function jsonBody(c: AppContext): Promise<Record<string, unknown>> {
  return parseJsonObject((await c.req.text()) || "{}");
}
