import { type Failure, Refusal, refusal } from "../common/refusal";

/** A refusal crosses RPC as a value, since a thrown one would be logged as a crash. */
export type Outcome<Value> = { value: Value } | { failure: Failure };

/** Logs where an unexpected error arose, but not its message, which may quote a name or a word. */
export function logError(error: unknown): void {
  const { name, stack = "" } = error instanceof Error ? error : new Error();
  const message = error instanceof Error ? error.message : "";
  const frames = stack.replace(message, "").match(/^ {4}at .*$/gm) ?? [];
  console.error([`Unexpected ${name}`, ...frames].join("\n"));
}

export function failureOf(error: unknown): Failure {
  if (error instanceof Refusal) return error.failure;
  logError(error);
  return refusal("internal").failure;
}

export async function attempt<Value>(work: () => Value | Promise<Value>): Promise<Outcome<Value>> {
  try {
    return { value: await work() };
  } catch (error) {
    return { failure: failureOf(error) };
  }
}

export async function unwrap<Value>(call: Promise<Outcome<Value>>): Promise<Value> {
  const outcome = await call;
  if ("value" in outcome) return outcome.value;
  throw new Refusal(outcome.failure);
}

/** A large value as JSON text, so that the Worker's 10 ms are not spent on copying and encoding it. */
export interface Encoded<Value> {
  json: string;
  /** Never set: it carries the type. */
  value?: Value;
}

export function encoded<Value>(value: Value): Encoded<Value> {
  return { json: JSON.stringify(value) };
}
