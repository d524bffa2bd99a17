import type { JSX } from "preact";
import { LIMITS } from "#common/protocol/limits";
import { t } from "#i18n";
import { Action } from "../../../ui/action";
import { Confirm } from "../../../ui/confirm";
import { Fit, longestWord } from "../../../ui/fit";
import { Heading } from "../../../ui/page";
import { messageOf, toast } from "../../../ui/toast";
import { Cheer, Picture } from "../../board/picture";
import { useQuiet } from "../../board/typing";
import { usePlay } from "../../board/use-play";
import { StopHere, wordCaption } from "../../finale/game-length";
import { Finale } from "../../finale/lazy-finale";
import type { ControlsProps, Format, RoundProps, SessionProps } from "../../session-props";
import { useMoveSounds } from "../../sound";
import { TEAMS } from "./colours";
import "./whiteboard.css";
import { useEffect } from "preact/hooks";
import { useKept } from "../../../ui/use-kept";

/** Widths on a team's card, measured in letters. */
const SHORT_NAME = 6;
const SHAPE_AND_SCORE = 6;

type TeamsProps = SessionProps<"teams">;

function Shape({ team }: { team: number }): JSX.Element {
  return (
    <svg class="shape" viewBox="0 0 24 24" aria-hidden="true">
      <path d={TEAMS[team]?.shape} fill={TEAMS[team]?.colour} />
    </svg>
  );
}

function TeamName({ view, connection, team }: TeamsProps & { team: number }): JSX.Element {
  const [typed, setTyped] = useKept<string | undefined>(`team ${team}`, undefined);
  const rename = async (name: string): Promise<void> => {
    await connection
      .send({ type: "rename", player: team + 1, name })
      .catch((error) => toast(messageOf(error)));
    setTyped((now) => (now === name ? undefined : now));
  };
  // Send a name that was typed but not yet sent when the page was reloaded.
  useEffect(() => void (typed && rename(typed)), []);
  return (
    <div class="row">
      <Shape team={team} />
      <input
        aria-label={t`Name of team ${team + 1}`}
        autocomplete="off"
        maxLength={LIMITS.nameLength}
        readOnly={!view.isHost}
        value={typed ?? view.teams.list[team]?.name}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={({ currentTarget }) => rename(currentTarget.value)}
      />
    </div>
  );
}

function TeamNames(session: TeamsProps): JSX.Element {
  return (
    <div class="team-names">
      {session.view.teams.list.map((_, team) => (
        <TeamName key={team} {...session} team={team} />
      ))}
    </div>
  );
}

function Scoreboard({ view: { teams, round } }: TeamsProps): JSX.Element {
  // A team with a long name has a wider card.
  const widths = teams.list.map(
    ({ name }) =>
      `minmax(0, ${Math.max(SHORT_NAME, longestWord([name]), name.length / 2) + SHAPE_AND_SCORE}fr)`,
  );
  return (
    <ol
      class="teams"
      aria-label={t`Teams`}
      style={{ "--teams": teams.list.length, "--widths": widths.join(" ") }}
    >
      {teams.list.map(({ name, score }, team) => (
        <li
          key={team}
          aria-current={round?.status === "playing" && team === teams.turn}
          style={{ "--team": TEAMS[team]?.colour }}
        >
          <Shape team={team} />
          <span>
            <span style={{ "--longest": longestWord([name]) }}>{name}</span>
          </span>
          <b key={score}>{score}</b>
        </li>
      ))}
    </ol>
  );
}

/** The buttons between words. They take the place of the keys, so they wait for typing to stop. */
function Dealing({ view, connection }: TeamsProps): JSX.Element | null {
  const round = view.round?.number ?? 0;
  if (!useQuiet()) return null;
  if (!view.isHost) return <p class="note">{t`You are watching. The host makes the moves.`}</p>;
  const next = view.listUsedUp
    ? t`Go through them again`
    : round
      ? t`Next word`
      : t`Deal the first word`;
  const end = (): unknown => connection.send({ type: "end" });
  return (
    <div class="row question">
      <Action
        kind="primary"
        focus
        run={view.finale ? end : () => connection.send({ type: "deal", round })}
      >
        {view.finale ? t`Show the podium` : next}
      </Action>
      {round > 0 && !view.finale && <StopHere connection={connection} />}
    </div>
  );
}

function UndoAndSkip({ connection, round, play }: ControlsProps): JSX.Element {
  return (
    <>
      <Action
        repeats
        disabled={round.moves.length === 0}
        run={() => play.send({ type: "undo" })}
      >{t`Undo`}</Action>
      <Confirm
        key={round.number}
        question={t`The word will show, and nobody wins it.`}
        answer={t`Skip it`}
        run={() => connection.send({ type: "skip", round: round.number })}
      >{t`Skip the word`}</Confirm>
    </>
  );
}

function TeamBoard(session: RoundProps<"teams">): JSX.Element {
  const { view, round } = session;
  const { TeamMessage, ProjectedWord, ProjectedClue, TeamMoves } = session.parts;
  const play = usePlay(session);
  const controls = { ...session, play };
  const playing = round.status === "playing";
  const unwon = round.status === "lost" ? t`Not this time` : t`The word was…`;
  const outcome = round.status === "won" ? t`${round.name} got it!` : unwon;
  useMoveSounds(round);
  return (
    <section class="projected whiteboard">
      <Scoreboard {...session} />
      <Picture key={round.number} name={view.picture} round={round} />
      <Fit name="turn">
        <div aria-live="polite">
          <Heading>
            {playing && <Shape team={view.teams.turn} />}{" "}
            {playing ? t`Your turn, ${round.name}` : outcome}
          </Heading>
        </div>
        <p class="count">{wordCaption(view, round.number)}</p>
        <TeamMessage {...controls} />
      </Fit>
      <Fit name="big-word centre">
        <ProjectedWord {...controls} />
      </Fit>
      <Fit name="big-clue centre">
        <ProjectedClue {...controls} />
      </Fit>
      {playing && view.isHost ? (
        <TeamMoves {...controls}>
          <UndoAndSkip {...controls} />
        </TeamMoves>
      ) : (
        <div class="between-words centre">
          <Dealing {...session} />
        </div>
      )}
    </section>
  );
}

function Game(session: TeamsProps): JSX.Element {
  const { view } = session;
  const { round, teams } = view;
  const badge = (name: string): JSX.Element => (
    <Shape team={teams.list.findIndex((team) => team.name === name)} />
  );
  if (view.finale) Finale.preload();
  if (view.finale && view.ended) return <Finale {...session} unit="point" badge={badge} />;
  if (round) return <TeamBoard {...session} round={round} />;
  return (
    <section class="welcome">
      <Cheer {...view} />
      <div class="stack">
        <h1>{teams.list.length > 1 ? t`Get into your teams` : t`The class against the board`}</h1>
        <p>{session.parts.scores.forTeams}</p>
        <TeamNames {...session} />
        <Dealing {...session} />
      </div>
    </section>
  );
}

export const format: Format<"teams"> = {
  Summary: Scoreboard,
  Game,
  Players: TeamNames,
  isWaiting: () => true,
  title: () => t`Teams`,
};
