import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "#i18n";
import { type ApiError, fetchClass } from "../net/api";
import { Loading } from "../ui/lazy";
import { tab } from "../ui/memory";
import { Notice } from "../ui/sheet-page";
import { sendOn, whoIsHere } from "./who";

export function Refused({ code, error }: { code: string; error: ApiError }): JSX.Element {
  const { failure } = error;
  const missing = failure.code === "not_found";
  const [mayBeClass, setMayBeClass] = useState(missing);
  useEffect(() => {
    if (!missing) return;
    const { classCode } = tab.recall();
    if (classCode) return sendOn(`/c/${classCode}`, "replace");
    // A class's code looks like a game's, and is typed in the same field.
    fetchClass(code).then(
      (found) => location.replace(`/c/${found.code}`),
      () => setMayBeClass(false),
    );
  }, []);
  // The game is another pupil's, so send whoever has just signed in to the class's page.
  const isOthers = failure.key === "othersPractice" || failure.key === "notYourHomework";
  const ownClass = isOthers && whoIsHere() !== undefined && failure.values.classCode;
  useEffect(() => void (ownClass && sendOn(`/c/${ownClass}`, "replace")), [ownClass]);
  if (mayBeClass || ownClass) return <Loading />;
  if (failure.key === "othersPractice") {
    return (
      <Notice title={t`Sign in first`}>
        {t`This practice belongs to a pupil who is not signed in here.`}{" "}
        <a href={`/c/${failure.values.classCode}`}>{t`Go to the class`}</a>
      </Notice>
    );
  }
  if (failure.key === "notYourHomework") {
    return (
      <Notice title={t`Your homework is on your class’s page`}>
        <a class="button primary" href={`/c/${failure.values.classCode}`}>{t`Go to the class`}</a>
      </Notice>
    );
  }
  if (failure.key === "othersGame") {
    return (
      <Notice title={error.message}>
        <a href="/daily">{t`Play today’s word`}</a>
      </Notice>
    );
  }
  if (failure.key === "othersSpellings") {
    return (
      <Notice title={error.message}>
        <a href="/device">{t`Use on another device`}</a>
      </Notice>
    );
  }
  if (missing) return <Notice title={t`That game is not here`}>{error.message}</Notice>;
  return (
    <Notice title={t`You are out of this game`}>
      {error.message} <a href={location.href}>{t`Try again`}</a>
    </Notice>
  );
}
