import type { MiddlewareHandler, TypedResponse } from "hono";
import { bodyLimit } from "hono/body-limit";
import type * as v from "valibot";
import { parse, parseJsonObject } from "#common/protocol/fields";
import { LIMITS } from "#common/protocol/limits";
import { refusal } from "#common/protocol/refusal";
import { fitsInBytes, tidy } from "#common/text/text";
import type { Streamed } from "../storage/calls";
import type { App, AppContext } from "./context";

function limitTo(
  maxSize: number,
  key: "bodyTooLarge" | "listBodyTooLarge",
  limit: number = maxSize,
): MiddlewareHandler {
  return bodyLimit({ maxSize, onError: () => Promise.reject(refusal(key, { limit })) });
}

export const smallBody = limitTo(LIMITS.commandBytes, "bodyTooLarge");
export const classBody = limitTo(LIMITS.listBytes, "bodyTooLarge");
export const listBody = limitTo(LIMITS.bodyBytes, "listBodyTooLarge", LIMITS.listBytes);

type Parsed<Schema extends v.GenericSchema> = {
  in: { json: v.InferInput<Schema> };
  out: { json: v.InferOutput<Schema> };
};

/**
 * Parses the body, with any fields that the path gives. Hono's own validator would read a body with
 * no JSON content type as empty, and so drop curl's options.
 */
export function json<Schema extends v.GenericSchema<unknown, object>>(
  schema: Schema,
  fromPath?: (c: AppContext) => object,
): MiddlewareHandler<App, string, Parsed<Schema>> {
  return async (c, next) => {
    const given = fromPath?.(c);
    const body = parseJsonObject((await c.req.text()) || "{}");
    const parsed = parse(schema, { ...body, ...given });
    c.req.addValidatedData("json", parsed);
    // A schema keeps an `id` only if its route takes effect once for each.
    if ("id" in parsed) c.set("isRepeatable", true);
    await next();
  };
}

/** Like `c.json`, for what an object has encoded already. */
export function sendEncoded<Value>(
  c: AppContext,
  { json }: Streamed<Value>,
): Response & TypedResponse<Value, 200, "json"> {
  const response: Response = c.body(json, 200, { "Content-Type": "application/json" });
  return response as Response & TypedResponse<Value, 200, "json">;
}

/** A name that the path gives, to look up. */
export function nameIn(c: AppContext, param: string): string {
  const name = c.req.param(param) ?? "";
  if (!fitsInBytes(name, LIMITS.labelBytes)) throw refusal("noSuchAddress");
  return tidy(name);
}

/** For `json`, where the path's last part is the kind of command. */
export function typeIn(types: string[]): (c: AppContext) => { type: string } {
  return (c) => {
    const type = c.req.param("type") ?? "";
    if (!types.includes(type)) throw refusal("noSuchAddress");
    return { type };
  };
}
