import * as v from "valibot";
import { refusal } from "./refusal";

export function parse<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  // Every other check has thrown by now, so this is about an object's fields.
  const [issue] = result.issues;
  const field = v.getDotPath(issue)?.slice(0, 40) ?? "";
  if (issue.expected === "never") throw refusal("unknownOption", { field });
  throw refusal(issue.received === "undefined" ? "missingField" : "notObject", { field });
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function parseJsonObject(json: string): Record<string, unknown> {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    throw refusal("notJson");
  }
  if (!isRecord(value)) throw refusal("notJsonObject");
  return value;
}
