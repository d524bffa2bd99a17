import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "#i18n";
import { LanguageSwitch } from "./language-switch";
import { NotLoaded } from "./lazy";
import "./page.css";

interface PageProps {
  title?: string;
  nav?: ComponentChildren;
  offline?: boolean;
  /** Why the server is unavailable, when the connection is not to blame. */
  notice?: string;
  children: ComponentChildren;
}

/** A game with balloons never says "hangman". */
function gameName(): string {
  return document.body.dataset.picture === "balloons" ? t`Balloons` : t`Hangman`;
}

export function Page({ title, nav, offline, notice, children }: PageProps): JSX.Element {
  const name = gameName();
  useLayoutEffect(() => {
    document.title = title ? `${title} · ${name}` : name;
  }, [title, name]);
  return (
    <>
      <header class={nav ? "full" : undefined}>
        <a class="brand" href="/">
          {name}
        </a>
        <p class="offline" role="status">
          {offline && t`You are offline`}
        </p>
        <nav>
          {nav}
          <LanguageSwitch />
        </nav>
      </header>
      <main>
        {notice && <NotLoaded message={notice} />}
        {children}
      </main>
    </>
  );
}

/** A ref that focuses its element, unless a control has the focus already. */
export function catchFocus(element: HTMLElement | null): void {
  if (!element) return;
  // Wait until rendering ends: until then a button that is about to go may still have the focus.
  queueMicrotask(() => {
    if (document.activeElement?.matches('body, [tabindex="-1"]'))
      element.focus({ preventScroll: true });
  });
}

export function Heading({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <h1 tabIndex={-1} ref={catchFocus}>
      {children}
    </h1>
  );
}
