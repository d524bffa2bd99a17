// Calls to Durable Objects. A method throws a refusal as any function does, and its caller catches one.
// In between it travels as a value, since the platform would log a thrown error with its message.

import { DurableObject } from "cloudflare:workers";
import { type Failure, Refusal, type RefusalKey, refusal } from "#common/protocol/refusal";
import { failureOf } from "./faults";

type Outcome = { value: unknown } | { failure: Failure };
type Method = (...given: unknown[]) => unknown;
type Made<Instance> = new (ctx: DurableObjectState, env: Env) => Instance;

/** The platform calls these itself, and expects their own answers. */
const HANDLERS = ["fetch", "alarm", "webSocketMessage", "webSocketClose"] as const;

declare const __CALLS_VERSION__: string | undefined;

/**
 * For minutes after a deploy, a busy object may still run the old code, whose methods may mean something
 * else. So a method's name on the wire ends in this digest of the worker's source, and a call to other
 * code does nothing. Only tests run the source without building it.
 */
export const CALLS_VERSION = typeof __CALLS_VERSION__ === "undefined" ? "" : __CALLS_VERSION__;

const wireName = (name: string): string => `${name}_v${CALLS_VERSION}`;

async function outcomeOf(work: () => unknown): Promise<Outcome> {
  try {
    return { value: await work() };
  } catch (error) {
    return { failure: failureOf(error) };
  }
}

/**
 * A Durable Object that offers the methods of a plain class. Its type shows none of them, so the only
 * way to call one is through `remote`.
 */
export function durableObject<Methods extends object>(
  Plain: Made<Methods>,
): Made<DurableObject<Env> & { methods: Methods }> {
  class Served extends DurableObject<Env> {
    readonly methods = new Plain(this.ctx, this.env);
  }
  const members = Object.getOwnPropertyDescriptors(Plain.prototype);
  for (const [name, { value }] of Object.entries(members)) {
    if (name === "constructor" || typeof value !== "function") continue;
    const isHandler = HANDLERS.some((handler) => handler === name);
    Reflect.set(
      Served.prototype,
      isHandler ? name : wireName(name),
      function (this: Served, ...given: unknown[]): unknown {
        const run = (): unknown => value.apply(this.methods, given);
        return isHandler ? run() : outcomeOf(run);
      },
    );
  }
  return Served;
}

/** An object as its callers see it. Only `fetch` can bring back a socket. */
export type Remote<Namespace> =
  Namespace extends DurableObjectNamespace<
    infer Served extends DurableObject<Env> & { methods: object }
  >
    ? Calls<Omit<Served["methods"], (typeof HANDLERS)[number]>> & Pick<Fetcher, "fetch">
    : never;

type Calls<Methods> = {
  [Name in keyof Methods]: Methods[Name] extends (...given: infer Given) => infer Answer
    ? (...given: Given) => Promise<Awaited<Answer>>
    : never;
};

function asUpdating(error: unknown): never {
  const isLacking = error instanceof Error && error.message.includes("does not implement");
  throw isLacking ? refusal("updating") : error;
}

export function remote<Namespace>(stub: Pick<Fetcher, "fetch">): Remote<Namespace>;
export function remote(stub: Pick<Fetcher, "fetch">): unknown {
  const call =
    (name: string): Method =>
    async (...given) => {
      const method: (...given: unknown[]) => Promise<Outcome | Response> = Reflect.get(
        stub,
        name === "fetch" ? name : wireName(name),
      );
      const answer: Outcome | Response = await Reflect.apply(method, stub, given).catch(asUpdating);
      if (answer instanceof Response) return answer;
      if ("failure" in answer) throw new Refusal(answer.failure);
      return answer.value;
    };
  // With a `then` it would be taken for a promise.
  return new Proxy({}, { get: (_, name) => (name === "then" ? undefined : call(String(name))) });
}

/** Undefined if the call is refused for one of these reasons or, when none is named, for any but an update. */
export async function unlessRefused<Value>(
  call: Promise<Value>,
  ...reasons: RefusalKey[]
): Promise<Value | undefined> {
  try {
    return await call;
  } catch (error) {
    const key = error instanceof Refusal && error.failure.key;
    if (key && (reasons.length === 0 ? key !== "updating" : reasons.includes(key)))
      return undefined;
    throw error;
  }
}

export const CALLS_AT_ONCE = 20;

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

/** A large value as JSON text, so that the Worker's 10 ms of CPU are not spent on copying and encoding it. */
export interface Encoded<Value, Json = string> {
  json: Json;
  /** Never set: it carries the type. */
  value?: Value;
}

/** The same for a value that may be too large to send in one piece. */
export type Streamed<Value> = Encoded<Value, string | ReadableStream<Uint8Array>>;

export function encoded<Value>(value: Value): Encoded<Value> {
  return { json: JSON.stringify(value) };
}

export function decoded<Value>({ json }: Encoded<Value>): Value {
  return JSON.parse(json);
}
