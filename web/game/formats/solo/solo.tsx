import "./solo.css";
import type { JSX } from "preact";
import { quickOptions } from "#common/protocol/quick-game";
import type { View } from "#common/protocol/views";
import { locale, plural, t } from "#i18n";
import { Action } from "../../../ui/action";
import { lazy } from "../../../ui/lazy";
import { dateOf } from "../../../ui/wording";
import { useQuiet } from "../../board/typing";
import type { Format, RoundProps, SessionProps } from "../../session-props";
import { dailyGame, goToGame, playIn, quickGame, startGame, useToday } from "../../start-game";
import { Packs, usePacks } from "../../topics";

const DailyEnding = lazy("DailyEnding", () => import("./daily-ending"));

const WORDS_EACH = 5;

async function changeTo(game: Promise<View>): Promise<void> {
  location.replace(`/s/${(await game).code}`);
}

/** For a page whose language has been changed since its game began. */
function OwnLanguage({ view }: SessionProps<"solo">): JSX.Element | null {
  if (view.language === locale) return null;
  return (
    <Action run={() => changeTo(view.solo.date ? dailyGame() : quickGame(`${locale}-medium`))}>
      {playIn(locale)}
    </Action>
  );
}

function NextWord({ view, connection }: SessionProps<"solo">): JSX.Element | null {
  const { run, runBefore } = view.solo;
  if (!useQuiet()) return null;
  return (
    <>
      {run === 0 && runBefore > 1 && (
        <p>{t`Your run ends at ${plural(runBefore, { one: "# win", other: "# wins" })}.`}</p>
      )}
      {!view.listUsedUp && (
        <Action
          kind="primary"
          focus
          run={() => connection.send({ type: "play", round: view.round?.number })}
        >{t`Next word`}</Action>
      )}
    </>
  );
}

function DaysWord({ date, ...session }: RoundProps<"solo"> & { date: string }): JSX.Element {
  const { round, parts } = session;
  const today = useToday();
  const isOver = round.status !== "playing";
  const caption = date === today ? t`Today’s word` : t`The word of ${dateOf(date)}`;
  const footer =
    date === today ? (
      <OwnLanguage {...session} />
    ) : (
      !isOver && <Action run={() => dailyGame().then(goToGame)}>{t`Play today’s word`}</Action>
    );
  return (
    <parts.Board {...session} mine {...{ caption, footer }}>
      {isOver && <DailyEnding {...{ round, date, today }} />}
    </parts.Board>
  );
}

function QuickGame(session: RoundProps<"solo">): JSX.Element {
  const { view, round, parts } = session;
  const { topic, rules } = view;
  const { run } = view.solo;
  const packs = usePacks(view.language);
  const caption =
    run > 0
      ? `🔥 ${plural(run, { one: "# win in a row", other: "# wins in a row" })}`
      : (packs.get(topic ?? "")?.title ?? t`Quick game`);
  return (
    <>
      <parts.Board {...session} mine caption={caption} footer={<OwnLanguage {...session} />}>
        {round.status !== "playing" && <NextWord {...session} />}
      </parts.Board>
      <div class="stack other-games">
        <Packs packs={packs} current={topic} play={(pack) => changeTo(quickGame(pack))} />
        {topic && (
          <Action
            run={() =>
              startGame({ ...quickOptions(topic), rules, countEach: WORDS_EACH, shuffle: true })
            }
          >
            {t`Five words each, with someone else`}
          </Action>
        )}
      </div>
    </>
  );
}

function Game(session: SessionProps<"solo">): JSX.Element | null {
  const { round, solo } = session.view;
  if (!round) return null;
  return solo.date ? (
    <DaysWord {...session} date={solo.date} round={round} />
  ) : (
    <QuickGame {...session} round={round} />
  );
}

export const format: Format<"solo"> = {
  Game,
  isAlone: true,
  panels: ["options"],
  isMyTurn: ({ round }) => round?.status === "playing",
  title: ({ solo }) => (solo.date ? t`Today’s word` : t`Quick game`),
};
