import type { ComponentChildren, JSX } from "preact";
import { t } from "#i18n";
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
        <a class="button primary" href="/">{t`Go to the home page`}</a>
      </section>
    </Page>
  );
}
