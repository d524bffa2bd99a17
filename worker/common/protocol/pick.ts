/** Only these fields of a record. Views use it, so that a new field is secret by default. */
export function pick<From, Key extends keyof From>(from: From, ...keys: Key[]): Pick<From, Key>;
export function pick(from: Record<string, unknown>, ...keys: string[]): object {
  return Object.fromEntries(keys.map((key) => [key, from[key]]));
}
