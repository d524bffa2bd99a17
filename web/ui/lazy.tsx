import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "#i18n";
import { tab } from "./memory";
import "./lazy.css";

const RELOAD_PAUSE_MS = 10_000;

/** A deploy deletes the old release's scripts, so a page that finds its own gone reloads. */
async function reloadIfReplaced(): Promise<boolean> {
  const { status } = await fetch(import.meta.url, { method: "HEAD", cache: "no-store" });
  const hasJustReloaded = Date.now() - (tab.recall().reloadedAt ?? 0) < RELOAD_PAUSE_MS;
  if (status !== 404 || hasJustReloaded) return false;
  tab.remember({ reloadedAt: Date.now() });
  location.reload();
  return true;
}

let check = Promise.resolve(false);

addEventListener("vite:preloadError", () => {
  check = check.then((isReloading) => isReloading || reloadIfReplaced().catch(() => false));
});

/** Await it before reporting that a script did not load. It never resolves during a reload. */
export async function unlessReloading(): Promise<void> {
  if (await check) await new Promise(() => undefined);
}

interface Lazy<Props> {
  (props: Props): JSX.Element;
  /** Fetches the code now, for a component that is about to be needed. */
  preload(): Promise<unknown>;
}

type PropsOf<Component> = Component extends (props: infer Props extends object) => unknown
  ? Props
  : never;

/** A module's component, whose code is fetched when it is first shown. */
export function lazy<Module, Name extends keyof Module>(
  name: Name,
  load: () => Promise<Module>,
): Lazy<PropsOf<Module[Name]>>;
export function lazy(
  name: string,
  load: () => Promise<Record<string, ComponentType>>,
): Lazy<object> {
  let Loaded: ComponentType | undefined;
  const preload = async (): Promise<void> => {
    Loaded ??= await load().then(
      (module) => module[name],
      () => unlessReloading().then(() => () => <NotLoaded />),
    );
  };
  const Shown = (props: object): JSX.Element => {
    const [, redraw] = useState(false);
    useLayoutEffect(() => void preload().then(() => redraw(true)), []);
    const Part = Loaded ?? Loading;
    return <Part {...props} />;
  };
  return Object.assign(Shown, { preload });
}

export function Loading(): JSX.Element {
  return <p class="loading">{t`Loading…`}</p>;
}

/** A browser remembers a failed import, so only a reload can try it again. */
export function NotLoaded({ message }: { message?: string }): JSX.Element {
  return <Retry message={message} retry={() => location.reload()} />;
}

export function Retry({ message, retry }: { message?: string; retry(): void }): JSX.Element {
  return (
    <p class="problem" role="alert">
      {message ?? t`This part did not load. Check your connection.`}{" "}
      <button type="button" onClick={retry}>{t`Try again`}</button>
    </p>
  );
}
