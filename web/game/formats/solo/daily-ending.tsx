import type { JSX } from "preact";
import type { DailyRecord, Move, RoundView } from "#common/protocol/views";
import { plural, t } from "#i18n";
import { answerTo, api, fetchOrigin } from "../../../net/api";
import { Action } from "../../../ui/action";
import { ShareText } from "../../../ui/copy-link";
import { useLoad } from "../../../ui/use-load";
import { dateOf } from "../../../ui/wording";
import { dailyGame, goToGame, quickGame } from "../../start-game";
import "./daily-ending.css";

/** A move as an emoji to share. They differ in shape as well as colour, and show no letter. */
function signOf({ kind, hit }: Move): string {
  if (kind === "hint") return "💡";
  if (!hit) return "❌";
  return kind === "solve" ? "🎯" : "🟩";
}

interface EndingProps {
  round: RoundView;
  date: string;
  /** Later than `date` once midnight has passed. The streak is counted up to it. */
  today: string;
}

function Share({ round, date }: Omit<EndingProps, "today">): JSX.Element {
  const { value, placeholder } = useLoad(fetchOrigin);
  if (!value) return placeholder;
  const text = [
    `${t`Hangman`} · ${dateOf(date)} ${round.status === "won" ? "🏆" : "✖️"}`,
    round.moves.map(signOf).join("") || "🏳️",
    // So that a friend gets the same word, and a chat app knows which language to show.
    `${value.origin}/daily${round.language === "en" ? "" : `?in=${round.language}`}`,
  ].join("\n");
  return <ShareText label={t`Your result, to share`} text={text} />;
}

/** How many misses their days have taken, with this `round`'s bar marked. */
function Chart({ record, round }: { record: DailyRecord; round: RoundView }): JSX.Element {
  const { wonWithMisses, played, won } = record;
  const days = [...wonWithMisses, played - won];
  const lost = wonWithMisses.length;
  const own = round.status === "won" ? round.incorrectCount : lost;
  return (
    <figure class="chart">
      <ol>
        {days.map((count, misses) => (
          <li
            key={misses}
            aria-current={misses === own}
            style={{ "--share": count / Math.max(1, ...days) }}
          >
            <span class="unseen">
              {misses === lost ? t`Not won` : plural(misses, { one: "# miss", other: "# misses" })}:{" "}
              {plural(count, { one: "# day", other: "# days" })}
            </span>
            <b aria-hidden="true">{count || ""}</b>
            <i aria-hidden="true">{misses === lost ? "✗" : misses}</i>
          </li>
        ))}
      </ol>
      <figcaption class="small">{t`Your days, by number of misses`}</figcaption>
    </figure>
  );
}

function Figures({ streak, best, won, lastStreak }: DailyRecord): JSX.Element {
  const figures: [string, number][] = [
    [t`Streak`, streak],
    [t`Best streak`, best],
    [t`Words won`, won],
  ];
  return (
    <>
      <dl class="figures">
        {figures.map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {streak <= 1 && lastStreak > streak && (
        <p>{t`Your last streak was ${plural(lastStreak, { one: "# day", other: "# days" })}.`}</p>
      )}
    </>
  );
}

export function DailyEnding({ round, date, today }: EndingProps): JSX.Element {
  const { value: record, placeholder } = useLoad(
    () => answerTo(api.daily.$get({ query: { date: today } })),
    today,
  );
  if (!record) return placeholder;
  const { isFinished, yesterday } = record;
  const isNewDay = date !== today && !isFinished;
  return (
    <>
      {isNewDay && (
        <Action
          kind="primary"
          run={() => dailyGame().then(goToGame)}
        >{t`Play today’s word`}</Action>
      )}
      <Share {...{ round, date }} />
      <div class="record">
        <Figures {...record} />
        <Chart {...{ record, round }} />
      </div>
      {yesterday && yesterday.date !== date && (
        <Action run={() => dailyGame(yesterday).then(goToGame)}>{t`Play yesterday’s word`}</Action>
      )}
      {!isNewDay && <p class="small">{t`There is a new word at midnight.`}</p>}
      <div class="row">
        <Action run={() => quickGame().then(goToGame)}>{t`Quick game`}</Action>
        {record.streak > 0 && (
          <a class="small" href="/device">{t`Take your streak to another device`}</a>
        )}
      </div>
    </>
  );
}
