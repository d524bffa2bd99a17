import type { ComponentChildren, JSX } from "preact";
import { t } from "#i18n";
import { Heading, Page } from "./page";

interface SheetProps {
  title: string;
  /** More classes for the sheet. */
  kind?: string;
  children: ComponentChildren;
}

/** A page that is one column under its title. */
export function SheetPage({ title, kind = "", children }: SheetProps): JSX.Element {
  return (
    <Page title={title}>
      <section class={`sheet ${kind}`}>
        <Heading>{title}</Heading>
        {children}
      </section>
    </Page>
  );
}

export function Notice({ title, children }: SheetProps): JSX.Element {
  return (
    <SheetPage title={title} kind="centre">
      <p>{children}</p>
      <a class="button primary" href="/">{t`Go to the home page`}</a>
    </SheetPage>
  );
}
