import { useRef } from "preact/hooks";
import type { TeachersClass } from "../../../worker/common/class-protocol";
import { refusal } from "../../../worker/common/refusal";
import { api } from "../../net/api";
import { type Loaded, useLoad } from "../../ui/use-load";
import type { WordList } from "./outline";

interface Sources {
  key: string;
  lists: WordList[];
  taught: TeachersClass[];
}

async function taughtClass(code: string): Promise<TeachersClass> {
  const view = await api("get", "/classes/:code", { param: { code } });
  if ("pupils" in view) return view;
  throw refusal("notTeacher");
}

/** The lists and classes that the form names. Each is fetched once. */
export function useSources(
  names: string[],
  codes: string[],
): Loaded<Sources> & { isFresh: boolean } {
  const held = useRef({
    lists: new Map<string, WordList>(),
    classes: new Map<string, TeachersClass>(),
  });
  const allOf = <Value>(
    known: Map<string, Value>,
    keys: string[],
    load: (key: string) => Promise<Value>,
  ): Promise<Value[]> =>
    Promise.all(
      keys.map(async (key) => {
        const value = known.get(key) ?? (await load(key));
        known.set(key, value);
        return value;
      }),
    );
  const key = JSON.stringify([names, codes]);
  const loaded = useLoad(async () => {
    const [lists, taught] = await Promise.all([
      allOf(held.current.lists, names, (name) => api("get", "/lists/:name", { param: { name } })),
      allOf(held.current.classes, codes, taughtClass),
    ]);
    return { key, lists, taught };
  }, key);
  return { ...loaded, isFresh: loaded.value?.key === key };
}
