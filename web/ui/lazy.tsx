import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "#i18n";
import { unlessReloading } from "./after-deploy";
import "./lazy.css";

type PropsOf<Component> = Component extends (props: infer Props extends object) => unknown
  ? Props
  : never;

/** A module's component, whose code is fetched when it is first shown. */
export function lazy<Module, Name extends keyof Module>(
  name: Name,
  load: () => Promise<Module>,
): (props: PropsOf<Module[Name]>) => JSX.Element;
export function lazy(
  name: string,
  load: () => Promise<Record<string, ComponentType>>,
): (props: object) => JSX.Element {
  let Loaded: ComponentType | undefined;
  const fetchCode = async (): Promise<void> => {
    Loaded ??= await load().then(
      (module) => module[name],
      () => unlessReloading().then(() => () => <NotLoaded />),
    );
  };
  return (props) => {
    const [, redraw] = useState(false);
    useLayoutEffect(() => void fetchCode().then(() => redraw(true)), []);
    const Part = Loaded ?? Loading;
    return <Part {...props} />;
  };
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
