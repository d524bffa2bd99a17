// Spellings at home: the form for a week's words, or one child's page.

import "../../ui/cards.css";
import "./at-home.css";
import type { JSX } from "preact";
import { t } from "#i18n";
import { ApiError, fetchBelongings } from "../../net/api";
import { Heading, Notice, Page } from "../../ui/page";
import { useLoad, useWhenShown } from "../../ui/use-load";
import { fetchChild } from "./child-button";
import { ChildPage } from "./child-page";
import { WordsForm } from "./words-form";

function FirstPage(): JSX.Element {
  const children = useLoad(fetchBelongings).value?.children ?? [];
  return (
    <Page title={t`Practise spellings`}>
      <section class="sheet">
        <Heading>{t`Practise spellings`}</Heading>
        <WordsForm known={children} />
        {children.length > 0 && (
          <p class="row">
            {children.map(({ code, name }) => (
              <a key={code} href={`/spellings/${code}`}>{t`${name}’s spellings`}</a>
            ))}
          </p>
        )}
      </section>
    </Page>
  );
}

function OneChild({ code, part }: { code: string; part?: string }): JSX.Element {
  const week = new URLSearchParams(location.search).get("week") ?? undefined;
  const { value: child, placeholder, error, reload } = useLoad(() => fetchChild(code, week));
  useWhenShown(reload);
  if (error instanceof ApiError && ["not_found", "not_host"].includes(error.failure.code)) {
    return (
      <Notice title={t`These spellings are kept on another device.`}>
        <a href="/device">{t`Use on another device`}</a>
      </Notice>
    );
  }
  if (!child) return <Page>{placeholder}</Page>;
  const title = t`${child.name}’s spellings`;
  return (
    <Page title={title}>
      <section class="sheet">
        <Heading>{title}</Heading>
        {part ? (
          <WordsForm known={[child]} name={child.name} isMending={part === "change"} />
        ) : (
          <ChildPage {...{ child, reload }} />
        )}
      </section>
    </Page>
  );
}

export function AtHome(): JSX.Element {
  const [, , code, part] = location.pathname.split("/");
  return code ? <OneChild {...{ code, part }} /> : <FirstPage />;
}
