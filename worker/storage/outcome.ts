import { type Failure, Refusal } from "../common/refusal";
import { failureOf, logError } from "./faults";

/** A refusal crosses RPC as a value, since a thrown one would be logged as a crash. */
export type Outcome<Value> = { value: Value } | { failure: Failure };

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

const CALLS_AT_ONCE = 20;

/** Calls other objects a few at a time. One that fails does not keep the rest from their turn. */
export async function forEachOf<Item>(
  items: Item[],
  call: (item: Item) => Promise<unknown>,
): Promise<void> {
  const failures: unknown[] = [];
  for (let start = 0; start < items.length; start += CALLS_AT_ONCE) {
    const calls = items.slice(start, start + CALLS_AT_ONCE).map(call);
    await Promise.all(calls.map((made) => made.catch((error: unknown) => failures.push(error))));
  }
  if (failures.length > 0) throw failures[0];
}

/** For a write that only notes a read, which must work on a day when no row can be written. */
export function unlessRowsAreSpent(write: () => void): void {
  try {
    write();
  } catch (error) {
    logError(error);
  }
}

export function decoded<Value>({ json }: Pick<Encoded<Value>, "json">): Value {
  return JSON.parse(json);
}
