import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Marks } from "#common/protocol/class-views";
import { t } from "#i18n";
import { useClass } from "../../game/class/use-class";
import { ApiError, answerTo, classApi } from "../../net/api";
import { Page } from "../../ui/page";
import { Notice, SheetPage } from "../../ui/sheet-page";
import { useWhenShown } from "../../ui/use-events";
import { useLoad } from "../../ui/use-load";
import { TeacherHint } from "../key-hints";
import "../../ui/cards.css";
import "./class.css";

/**
 * Reloads the marks as soon as this browser stops being a teacher's. The server refuses, which
 * takes them off the screen.
 */
function SignOutWatch({ code, reload }: { code: string; reload(): void }): null {
  const { value, error } = useClass(code);
  const isLost = value ? !("pupils" in value) : error !== undefined;
  useEffect(() => void (isLost && reload()), [isLost]);
  return null;
}

export interface MarksProps {
  code: string;
  marks: Marks;
  reload(): void;
  /** False on the first render, so that the first table appears without waiting for the rest. */
  isPainted: boolean;
}

/** A page that shows the class's marks to its teacher, and to nobody else. */
export function WithMarks({
  code,
  Body,
}: {
  code: string;
  Body(props: MarksProps): JSX.Element;
}): JSX.Element {
  const {
    value: marks,
    placeholder,
    reload,
    error,
  } = useLoad(() => answerTo(classApi.marks.$get({ param: { code } })));
  const [isPainted, setPainted] = useState(false);
  useEffect(() => setPainted(marks !== undefined), [marks]);
  useWhenShown(reload);
  const failure = error instanceof ApiError ? error.failure : undefined;
  if (failure?.code === "not_found")
    return <Notice title={t`That class is not here`}>{failure.message}</Notice>;
  if (failure?.code === "not_host") {
    return (
      <SheetPage title={t`Marks`} kind="centre">
        <p>{failure.message}</p>
        <a class="button primary" href={`/c/${code}`}>{t`Go to the class`}</a>
        <TeacherHint />
      </SheetPage>
    );
  }
  if (!marks) return <Page title={t`Marks`}>{placeholder}</Page>;
  const { name } = marks;
  return (
    <Page title={t`Marks of ${name}`}>
      {failure && placeholder}
      <Body {...{ code, marks, reload, isPainted }} />
      {isPainted && <SignOutWatch code={code} reload={reload} />}
    </Page>
  );
}
