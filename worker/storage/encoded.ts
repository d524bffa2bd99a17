/** A large value as JSON text, so that the Worker's 10 ms are not spent on copying and encoding it. */
export interface Encoded<Value> {
  json: string;
  /** Never set: it carries the type. */
  value?: Value;
}

export function encoded<Value>(value: Value): Encoded<Value> {
  return { json: JSON.stringify(value) };
}

export function decoded<Value>({ json }: Encoded<Value>): Value {
  return JSON.parse(json);
}
