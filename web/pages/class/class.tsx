import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ClassView } from "#common/protocol/class-views";
import { readCode } from "#common/protocol/codes";
import { t } from "#i18n";
import { SignIn, useRememberedClass } from "../../game/class/gate";
import { useClass } from "../../game/class/use-class";
import { setWho, whoIsHere } from "../../game/who";
import { ApiError, answerTo, classApi } from "../../net/api";
import { outlastUpdate } from "../../ui/action";
import { Loading, lazy } from "../../ui/lazy";
import { Page } from "../../ui/page";
import { takeSecret } from "../../ui/secret";
import { Notice } from "../../ui/sheet-page";
import { messageOf } from "../../ui/toast";
import { TeacherHint } from "../key-hints";
import { PupilHome } from "./pupil-home";
import "../../ui/cards.css";
import "./class.css";

const TeacherHome = lazy("TeacherHome", () => import("./teacher-home"));
const Cards = lazy("Cards", () => import("./teacher-home"));
const Week = lazy("Week", () => import("./week/week"));
const JoinTeachers = lazy("JoinTeachers", () => import("./teacher-home"));

export function ClassPage({ code, part }: { code: string; part?: string }): JSX.Element {
  return part === "teach" ? <JoinTeachers code={code} /> : <ClassAsSeen {...{ code, part }} />;
}

function ClassAsSeen({ code, part }: { code: string; part?: string }): JSX.Element {
  const { value: view, placeholder, error, show, reload, news } = useClass(code);
  // The personal code in the link from a pupil's card, until it has been tried.
  const [card, setCard] = useState(() => takeSecret((typed) => readCode("pupil", typed)));
  const [problem, setProblem] = useState("");
  const [, redraw] = useState<unknown>();
  useRememberedClass(view && "you" in view ? view : undefined);
  // Takes the answer to signing in or out. Undefined goes back to "Who is playing?".
  const become = (answer: ClassView | undefined): void => {
    setWho(answer && "you" in answer ? answer.you.id : undefined);
    setProblem("");
    if (answer) show(answer);
    redraw({});
  };
  useEffect(() => {
    if (!card || !view) return;
    const json = { personalCode: card };
    outlastUpdate(document.body, () =>
      answerTo(classApi["sign-in"].$post({ param: { code }, json })).then(become),
    )
      .catch((refusal) => setProblem(messageOf(refusal)))
      .then(() => setCard(undefined));
  }, [view === undefined]);

  if (error instanceof ApiError && error.failure.code === "not_found") {
    return <Notice title={t`That class is not here`}>{error.message}</Notice>;
  }
  if (!view || card) return <Page>{view ? <Loading /> : placeholder}</Page>;
  if ("pupils" in view) {
    const Part = part === "week" ? Week : part === "cards" ? Cards : TeacherHome;
    return (
      <Page title={view.name}>
        <Part taught={view} show={show} />
      </Page>
    );
  }
  const pupil = "you" in view ? view.you : undefined;
  const signIn = (answer?: ClassView): void => {
    become(answer ?? view);
    // "Who is playing?" may have been on screen for hours, so the pupil's progress may be out of
    // date.
    if (!answer) reload();
  };
  return (
    <Page title={view.name}>
      {"you" in view && view.you.id === whoIsHere() ? (
        <PupilHome {...{ view, become }} liveRace={news?.liveRace ?? view.liveRace} />
      ) : (
        <>
          {problem && (
            <p class="sheet warning" role="alert">
              {t`That card does not work.`} {problem}
            </p>
          )}
          <SignIn {...view} freeNames={(news ?? view).freeNames} pupil={pupil} done={signIn} />
          <TeacherHint />
        </>
      )}
    </Page>
  );
}
