// A class's games, by what is live, due, coming and over.

import type { JSX } from "preact";
import type { Count, HomeworkProgress, TeachersClass } from "#common/protocol/class-views";
import { addDays } from "#common/protocol/dates";
import { isDealtByHost, isSpelling } from "#common/protocol/rules";
import { t } from "#i18n";
import { answerTo, classApi } from "../../net/api";
import { Action } from "../../ui/action";
import { LinesCard } from "../../ui/lines-card";
import { useKept } from "../../ui/use-kept";
import { useLoad } from "../../ui/use-load";
import { dayOf, weekdayOf } from "../../ui/wording";
import { FORMAT_NAMES, titleOf } from "../game-titles";
import { GameChanges } from "./game-changes";
import type { PieceProps, TeacherProps } from "./taught-class";
import { StartTest, usePollDuringTest, Who } from "./testing";

/** For this long, homework that is past its date and unfinished stays among what is due. */
const DAYS_CHASED = 7;
const TEACH = t({
  message: "Teach it",
  comment: "Leads to a week's words on the projector, and to sheets to print.",
});
const STATES = {
  ended: t({ message: "ended", context: "game" }),
  expired: t({ message: "expired", context: "game" }),
};

type Piece = Pick<PieceProps, "game" | "parts"> & { progress?: HomeworkProgress };

type Stage = "live" | "due" | "coming" | "earlier";
type Panel = "groups" | "who" | "changes";

function piecesOf({ games }: TeachersClass, homework: HomeworkProgress[]): Piece[] {
  const counted = new Map(homework.map((each) => [each.code, each]));
  return games
    .filter(({ code, column = code }) => column === code)
    .map((first) => {
      const parts = first.column ? games.filter(({ column }) => column === first.column) : [first];
      const game = parts.find(({ state }) => state === "open") ?? first;
      return { game, parts, progress: counted.get(game.code) };
    });
}

function stageOf({ game, progress }: Piece, { today, liveRace }: TeachersClass): Stage {
  const { code, state, format, opens = today, due } = game;
  if (code === liveRace?.code) return "live";
  if (state !== "open" || isDealtByHost(format)) return "earlier";
  if (opens > today) return "coming";
  const isDone = progress !== undefined && progress.pupils > 0 && progress.done === progress.pupils;
  if (!due) return isDone ? "earlier" : "due";
  return due >= (isDone ? today : addDays(today, -DAYS_CHASED)) ? "due" : "earlier";
}

function doneOf({ done, pupils }: Count): string {
  return t`${done} of ${pupils} done`;
}

function PieceLine(props: TeacherProps & Piece): JSX.Element {
  const { game, parts, progress } = props;
  const { code, format, opens, due, createdAt, state } = game;
  const { today } = props.taught;
  const [shown, setShown] = useKept<Panel | undefined>(`game ${code}`, undefined);
  const toggle = (part: Panel) => () => setShown(shown === part ? undefined : part);
  const title = titleOf(game);
  const isComing = opens !== undefined && opens > today;
  const details = [
    title !== FORMAT_NAMES[format] && isDealtByHost(format) && FORMAT_NAMES[format],
    isSpelling(game) && !game.test && t`Spelling`,
    isComing && t`opens ${weekdayOf(opens)}`,
    due && (due < today ? t`was due ${weekdayOf(due)}` : t`due ${weekdayOf(due)}`),
    !due && !isComing && dayOf(createdAt),
    state !== "open" && STATES[state],
  ];
  const whoLabel = game.test ? t`Who has finished?` : t`Who has not practised?`;
  const isOneLink = parts.length === 1 && state !== "expired";
  return (
    <li>
      <div>
        <strong>{isOneLink ? <a href={`/s/${code}`}>{title}</a> : title}</strong>
        <p class="small">{details.filter(Boolean).join(" · ")}</p>
      </div>
      <div class="row">
        {progress && !isComing && <strong class="whole">{doneOf(progress)}</strong>}
        {progress && !isComing && (
          <Action kind="quiet" label={`${whoLabel}: ${title}`} run={toggle("who")}>
            {whoLabel}
          </Action>
        )}
        {!isComing && <StartTest {...props} />}
        {!isDealtByHost(format) && !game.test && (
          <a
            class="button quiet"
            href={`/c/${props.taught.code}/week?game=${code}`}
            aria-label={`${TEACH}: ${title}`}
          >
            {TEACH}
          </a>
        )}
        {(parts.length > 1 || game.group) && (
          <Action
            kind="quiet"
            label={`${t`Group by group`}: ${title}`}
            run={toggle("groups")}
          >{t`Group by group`}</Action>
        )}
        <Action
          kind="quiet"
          label={shown === "changes" ? t`Close ${title}` : t`Change ${title}`}
          run={toggle("changes")}
        >
          {shown === "changes" ? t`Close` : t`Change`}
        </Action>
      </div>
      {shown === "who" && progress && <Who {...progress} pupils={props.taught.pupils} />}
      {shown === "groups" && (
        <ul class="lines opened">
          {parts.map((part) => {
            const name = part.group ?? t`Everyone else`;
            const count = progress?.parts?.find((each) => each.code === part.code);
            return (
              <li key={part.code}>
                {part.state === "expired" ? name : <a href={`/s/${part.code}`}>{name}</a>}
                {count && !isComing && doneOf(count)}
              </li>
            );
          })}
        </ul>
      )}
      {shown === "changes" && <GameChanges {...props} close={() => setShown(undefined)} />}
    </li>
  );
}

export function Work(props: TeacherProps): JSX.Element {
  const { taught } = props;
  const { value, reload } = useLoad(
    () => answerTo(classApi.progress.$get({ param: { code: taught.code } })),
    taught,
  );
  usePollDuringTest(value?.homework ?? [], taught.today, reload);
  const pieces = piecesOf(taught, value?.homework ?? []);
  const at = (stage: Stage): Piece[] => pieces.filter((piece) => stageOf(piece, taught) === stage);
  const opensOn = ({ game }: Piece): number => Date.parse(game.opens ?? "");
  const lastOn = ({ game }: Piece): number => (game.due ? Date.parse(game.due) : game.createdAt);
  const latestFirst = (a: Piece, b: Piece): number => lastOn(b) - lastOn(a);
  const lines = (some: Piece[]): JSX.Element[] =>
    some.map((piece) => <PieceLine key={piece.game.code} {...props} {...piece} />);
  return (
    <>
      <LinesCard name="live" title={t`Playing now`}>
        {lines(at("live"))}
      </LinesCard>
      <LinesCard name="due" title={t`Homework`}>
        {lines(at("due").sort(latestFirst))}
      </LinesCard>
      <LinesCard name="coming" title={t`Coming`} most={3}>
        {lines(at("coming").sort((a, b) => opensOn(a) - opensOn(b)))}
      </LinesCard>
      <LinesCard name="earlier" title={t`Earlier`} most={4}>
        {lines(at("earlier").reverse().sort(latestFirst))}
      </LinesCard>
    </>
  );
}
