import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "#i18n";
import { unlessReloading } from "./after-deploy";
import "./lazy.css";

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
