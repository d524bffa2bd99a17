/** A large value as JSON text, so that the Worker's 10 ms are not spent on copying and encoding it. */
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
