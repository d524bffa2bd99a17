import * as v from "valibot";
import { withoutInvisibles } from "#common/text/names";
import { CONTROL, fitsIn, fitsInBytes, tidy, VISIBLE } from "#common/text/text";
import type { Label } from "./errors";
import { LIMITS } from "./limits";
import { type RefusalKey, refusal, type ValuesOf } from "./refusal";

/** Given to valibot as a check's message, so that the first check to fail throws this refusal. */
export function orElse<Key extends RefusalKey>(key: Key, ...values: ValuesOf[Key]): () => never {
  return () => {
    throw refusal(key, ...values);
  };
}

interface LabelRules {
  /** Drops what is no part of the label. */
  clean?(text: string): string;
  /** The part that counts towards the limit. */
  counted?(text: string): string;
}

export function label(
  label: Label,
  limit: number,
  { clean = String, counted = String }: LabelRules = {},
) {
  const rule = orElse("labelLength", { label, limit });
  return v.pipe(
    v.string(rule),
    v.check((text) => fitsInBytes(text, LIMITS.labelBytes), rule),
    v.check((text) => !CONTROL.test(text), orElse("labelControl", { label })),
    v.transform((text) => tidy(clean(text))),
    v.check((text) => VISIBLE.test(text) && fitsIn(counted(text), limit), rule),
  );
}

export function oneOf<const Choices extends string[]>(field: string, choices: Choices) {
  return v.picklist(choices, orElse("notOneOf", { field, choices }));
}

export function wholeNumber(field: string, least: number, most: number = 1_000_000_000) {
  const rule = orElse("notInRange", { field, least, most });
  return v.pipe(v.number(rule), v.integer(rule), v.minValue(least, rule), v.maxValue(most, rule));
}

export const text = (field: string) => v.string(orElse("notString", { field }));
export const flag = (field: string) => v.boolean(orElse("notBoolean", { field }));
export const lines = (field: string) => v.array(text(field), orElse("notLines", { field }));

export const Name = label("name", LIMITS.nameLength, { clean: withoutInvisibles });
const idRule = orElse("badId", { limit: LIMITS.commandIdLength });
export const Id = v.pipe(
  v.string(idRule),
  v.nonEmpty(idRule),
  v.maxLength(LIMITS.commandIdLength, idRule),
);

export function date(field: string) {
  const rule = orElse("notDate", { field });
  return v.pipe(
    text(field),
    v.isoDate(rule),
    // The 30th of February has the shape of a date.
    v.check((given) => new Date(given).toISOString().startsWith(given), rule),
  );
}

export const Title = label("title", LIMITS.listNameLength);
export const Group = label("group", LIMITS.nameLength);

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
