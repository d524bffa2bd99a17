import { useRef } from "preact/hooks";
import { type Loaded, useLoad } from "../../ui/use-load";

/** What each key names, fetched once. Until it `isFresh`, the value is that of the keys before. */
export function useEach<Value>(
  keys: string[],
  load: (key: string) => Promise<Value>,
): Pick<Loaded<Value[]>, "value" | "error" | "placeholder"> & { isFresh: boolean } {
  const known = useRef(new Map<string, Value>()).current;
  const loadOnce = async (key: string): Promise<Value> => {
    const value = known.get(key) ?? (await load(key));
    known.set(key, value);
    return value;
  };
  const asked = JSON.stringify(keys);
  const { value, error, placeholder } = useLoad(
    async () => ({ asked, all: await Promise.all(keys.map(loadOnce)) }),
    asked,
  );
  return { value: value?.all, error, placeholder, isFresh: value?.asked === asked };
}
