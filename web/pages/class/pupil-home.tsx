import type { JSX } from "preact";
import type { ClassView, LiveRace, PupilsClass, PupilsGame } from "#common/protocol/class-views";
import { givenTitle } from "#common/protocol/packs";
import { isSpelling } from "#common/protocol/rules";
import { plural, t } from "#i18n";
import { useFollowing } from "../../game/class/gate";
import { answerTo, classApi } from "../../net/api";
import { Action } from "../../ui/action";
import { Confirm } from "../../ui/confirm";
import { lazy } from "../../ui/lazy";
import { LinesCard } from "../../ui/lines-card";
import { Heading } from "../../ui/page";
import { useKept } from "../../ui/use-kept";
import { titleOf } from "../game-titles";
import { beginGo, enterGame } from "./enter-game";
import { homeworkLine, isDone, progressOf, thisWeekIn, WordsOf } from "./pupil-homework";
import { type Step, TodaysGo } from "./todays-go";

const OwnWeeks = lazy("OwnWeeks", () => import("./marks"));

const DONE_SHOWN = 2;

type GameStep = Step & { game?: PupilsGame };

function stepInto(game: PupilsGame, today: string): GameStep {
  const title = titleOf(game);
  return {
    game,
    sign: game.test ? "✏️" : "▶",
    title,
    label: t`Open ${title}`,
    detail: progressOf(game, today),
    run: () => (isSpelling(game) && !game.test ? beginGo(game) : enterGame(game)),
  };
}

function practiceStep({
  code,
  wordsToLearn,
  unfinishedPractice,
}: PupilsClass): GameStep | undefined {
  if (wordsToLearn.length === 0) return undefined;
  const run = async (): Promise<void> => {
    if (unfinishedPractice) return enterGame({ code: unfinishedPractice });
    const view = await answerTo(classApi.practice.$post({ param: { code } }));
    enterGame(view, view);
  };
  return { sign: "▶", title: t`Practise my words`, run };
}

function MyWords({
  wordsToLearn,
  wordsLearnt,
  practice,
}: PupilsClass & { practice?: Step }): JSX.Element | null {
  if (wordsToLearn.length + wordsLearnt === 0) return null;
  return (
    <section class="card stack">
      <h2>{t`My words`}</h2>
      {wordsToLearn.length > 0 && (
        <p>{t`You have ${plural(wordsToLearn.length, { one: "# word", other: "# words" })} to learn. Spell a word on two more days, and it leaves the list.`}</p>
      )}
      <ul class="tally my-words" translate={false}>
        {wordsToLearn.map((word, at) => (
          <li key={at}>{word}</li>
        ))}
      </ul>
      {wordsLearnt > 0 && (
        <p class="note">
          🎉 {t`You have learnt ${plural(wordsLearnt, { one: "# word", other: "# words" })}.`}
        </p>
      )}
      {practice && <Action run={practice.run}>{practice.title}</Action>}
    </section>
  );
}

interface HomeProps {
  view: PupilsClass;
  /** Passed separately, since the live feed hears of a race before `view` is reloaded. */
  liveRace?: LiveRace;
  /** Leaves this pupil's page, with the server's answer if they have signed out. */
  become(view: ClassView | undefined): void;
}

export function PupilHome({ view, liveRace, become }: HomeProps): JSX.Element {
  const { code, name, you, games, today, stars, testToDo } = view;
  const [showsMarks, setShowsMarks] = useKept("marks", false);
  // Compare with `view`, so as to follow a race that began while the pupil was writing down their
  // new code.
  useFollowing({ liveRace }, true, (code) => enterGame({ code }), view);

  const race = games.find(({ isLive }) => isLive);
  const test = games.find((game) => game.code === testToDo);
  const homework = test ? [] : games.filter(({ together }) => !together);
  const thisWeek = thisWeekIn(homework, today);
  const overdue = homework.filter((game) => !isDone(game) && !thisWeek.includes(game)).reverse();
  const practice = practiceStep(view);
  // The most pressing first. The big button is for the first that there is.
  const steps = [
    race && {
      sign: "🏁",
      title: t`Join the race`,
      detail: givenTitle(race),
      run: () => enterGame(race),
    },
    test && stepInto(test, today),
    ...thisWeek
      .filter((game) => !isDone(game) || isSpelling(game))
      .map((game) => stepInto(game, today)),
    practice,
    ...overdue.map((game) => stepInto(game, today)),
  ];
  const step = steps.find<GameStep>((each) => each !== undefined);
  const lines = (some: PupilsGame[]): JSX.Element[] =>
    some.filter((game) => game !== step?.game).map((game) => homeworkLine(game, today));
  const toDo = [...(test ? [test] : []), ...thisWeek.filter((game) => !isDone(game)), ...overdue];
  // In a race the words may be its answers.
  const showsWords = !race && !test;
  const withWords =
    step?.game && !thisWeek.includes(step.game) ? [step.game, ...thisWeek] : thisWeek;
  return (
    <section class="sheet sign-in">
      <p class="note">{name}</p>
      <div class="row spread">
        <Heading>{t`Hello, ${you.name}`}</Heading>
        <Action kind="quiet" run={() => become(undefined)}>{t`Not ${you.name}?`}</Action>
      </div>
      <TodaysGo picture={(step?.game ?? games[games.length - 1])?.picture} {...{ stars, step }}>
        <h2>{t`Nothing is due.`}</h2>
        <p>{t`Wait here, and you will join when your teacher starts a race.`}</p>
      </TodaysGo>
      {showsWords && withWords.map((game) => <WordsOf key={game.code} {...game} />)}
      <LinesCard name="to do" title={t`Homework`}>
        {lines(toDo)}
      </LinesCard>
      {showsWords && <MyWords {...view} practice={practice === step ? undefined : practice} />}
      <LinesCard name="done" title={t`✓ Done`} most={DONE_SHOWN}>
        {lines(homework.filter(isDone).reverse())}
      </LinesCard>
      <details
        open={showsMarks}
        onToggle={({ currentTarget }) => setShowsMarks(currentTarget.open)}
      >
        <summary>{t`For a parent`}</summary>
        {showsMarks && (
          <div class="stack">
            <OwnWeeks games={games} />
            <p class="small">{t`On another device you will need your personal code. Your teacher has it.`}</p>
          </div>
        )}
      </details>
      <Confirm
        question={t`You will need your personal code to sign in here again.`}
        answer={t`Sign out`}
        run={async () => become(await answerTo(classApi["sign-out"].$post({ param: { code } })))}
      >{t`Sign out of this device`}</Confirm>
    </section>
  );
}
