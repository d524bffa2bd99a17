import { type Failure, Refusal } from "../common/refusal";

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
  return { code: "internal", message: "Something went wrong on our side. Try again." };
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
  const { code, message, problems } = outcome.failure;
  throw new Refusal(code, message, problems);
}
