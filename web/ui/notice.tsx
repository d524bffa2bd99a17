import type { ComponentChildren, JSX } from "preact";
import { Page } from "./page";

export function Notice({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <Page title={title}>
      <section class="sheet centre">
        <h1>{title}</h1>
        <p>{children}</p>
        <a class="button primary" href="/">
          Go to the home page
        </a>
      </section>
    </Page>
  );
}
