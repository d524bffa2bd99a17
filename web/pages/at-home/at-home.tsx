// Spellings at home: the form for a week's words, or one child's page.

import { SheetPage } from "../../ui/sheet-page";
import "../../ui/cards.css";
import "./at-home.css";
import type { JSX } from "preact";
import { t } from "#i18n";
import { ApiError, fetchBelongings } from "../../net/api";
import { Page } from "../../ui/page";
import { Notice } from "../../ui/sheet-page";
import { useWhenShown } from "../../ui/use-events";
import { useLoad } from "../../ui/use-load";
import { fetchChild } from "./child-button";
import { ChildPage } from "./child-page";
import { WordsForm } from "./words-form";

function FirstPage(): JSX.Element {
  const children = useLoad(fetchBelongings).value?.children ?? [];
  return (
    <SheetPage title={t`Practise spellings`}>
      <WordsForm known={children} />
      {children.length > 0 && (
        <p class="row">
          {children.map(({ code, name }) => (
            <a key={code} href={`/spellings/${code}`}>{t`${name}’s spellings`}</a>
          ))}
        </p>
      )}
    </SheetPage>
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

  return (
    <SheetPage title={t`${child.name}’s spellings`}>
      {part ? (
        <WordsForm known={[child]} name={child.name} isMending={part === "change"} />
      ) : (
        <ChildPage {...{ child, reload }} />
      )}
    </SheetPage>
  );
}

export function AtHome(): JSX.Element {
  const [, , code, part] = location.pathname.split("/");
  return code ? <OneChild {...{ code, part }} /> : <FirstPage />;
}
