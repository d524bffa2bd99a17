import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { plural, t } from "#i18n";
import { Action } from "../../../ui/action";
import { Check } from "../../../ui/fields";
import { Fit } from "../../../ui/fit";
import { Heading } from "../../../ui/page";
import { Progress } from "../../../ui/progress";
import { useTimeout } from "../../../ui/use-events";
import { NamePrompt } from "../../board/name-prompt";
import { Roll } from "../../class/roll";
import { StopHere, wordCaption } from "../../finale/game-length";
import { Invitation } from "../../panels/invitation";
import type { SessionProps } from "../../session-props";
import { useCue } from "../../sound";
import "../../../ui/cards.css";
import "./race-host.css";
import { useKept } from "../../../ui/use-kept";
import { someOf } from "../../../ui/wording";
import "./leaders.css";

const NAMES_PER_PLACE = 8;
const NAMES_IN_LOBBY = 100;
const PAUSE_MS = 700;

/** Players who are level share a line. */
export function Leaders({ view, parts }: SessionProps<"race">): JSX.Element | null {
  const { leaders = [] } = view.race;
  if (leaders.length === 0) return null;
  const places = leaders.filter(({ rank }, at) => rank !== leaders[at - 1]?.rank);
  return (
    <section class="card leaders">
      <h2>{t`Leaders`}</h2>
      <ol>
        {places.map((place) => {
          const { rank } = place;
          const names = leaders.filter((leader) => leader.rank === rank).map(({ name }) => name);
          return (
            <li key={rank}>
              <span class="rank">{rank}</span>
              <strong>{someOf(names, NAMES_PER_PLACE)}</strong>
              <span>{parts.scores.leader(place)}</span>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

/** It names nobody, so that the last to finish is not singled out. */
function ClassProgress(session: SessionProps<"race">): JSX.Element {
  const { race, players = [] } = session.view;
  const copying = players.filter((player) => player.copying).length;
  if (race.open)
    return (
      <Progress
        max={100}
        value={race.progress}
      >{t`${race.finished} of ${race.players} finished`}</Progress>
    );
  return (
    <>
      {!!race.tally?.of && (
        <p class="got-it" role="status">
          {session.parts.scores.tally(race.tally.won, race.tally.of)}
        </p>
      )}
      {copying > 0 && (
        <p class="small">
          {t`Copying the right spelling`}: {copying}
        </p>
      )}
      <Leaders {...session} />
    </>
  );
}

/** One button throughout, so the focus stays on it and Enter runs the whole race. */
function Dealing({ view, connection, open, parts }: SessionProps<"race">): JSX.Element {
  const { race, listUsedUp, locked, finale } = view;
  const round = race.board?.number ?? 0;
  // Disabled briefly as a word opens or closes, so that a late "Close" does not deal the next.
  const [wasOpen, setWasOpen] = useState(race.open);
  useTimeout(PAUSE_MS, () => setWasOpen(race.open), race.open);
  const [lock, setLock] = useKept("lock", false);
  const [askedAt, setAskedAt] = useState<number>();
  const writing = race.open && parts.endsInCopying ? race.players - race.finished : 0;
  const isAsking = writing > 0 && askedAt === round;
  const sending = connection.outbox.some(({ command }) => command.type === "deal");
  const next = sending
    ? t`Dealing…`
    : round === 0
      ? t`Deal the first word`
      : finale
        ? t`Show the podium`
        : listUsedUp
          ? t`Go through them again`
          : t`Deal the next word`;
  const press = (): unknown => {
    if (writing > 0 && !isAsking) return setAskedAt(round);
    if (race.open) return connection.send({ type: "close", round });
    if (finale) return connection.send({ type: "end" });
    return connection.send({ type: "deal", round, lock: lock && round === 0 });
  };
  return (
    <>
      {listUsedUp && !finale && <p class="note">{t`That was the last word of the list.`}</p>}
      {isAsking && (
        <p
          class="warning"
          role="alert"
        >{t`Still writing: ${writing}. A word that is closed on them counts as not spelt.`}</p>
      )}
      <div class="row">
        <Action
          kind={race.open || (listUsedUp && !finale) ? undefined : "primary"}
          disabled={wasOpen !== race.open}
          run={press}
        >
          {isAsking ? t`Close it anyway` : race.open ? t`Close the word` : next}
        </Action>
        {isAsking && <Action run={() => setAskedAt(undefined)}>{t`Cancel`}</Action>}
        {round > 0 && !finale && (
          <Action kind="quiet" run={() => open("working")}>{t`Who is still working?`}</Action>
        )}
        {round > 0 && !race.open && !view.hasEnd && <StopHere connection={connection} />}
        {listUsedUp && !finale && (
          <Action kind="primary" run={() => open("results")}>{t`See the results`}</Action>
        )}
      </div>
      {round === 0 && !locked && !view.class && (
        <Check
          checked={lock}
          change={setLock}
        >{t`Lock the game as I deal, so that nobody new can join`}</Check>
      )}
    </>
  );
}

export function DontMirror(): JSX.Element {
  return (
    <p class="warning centre">{t`You are playing, so this screen shows your letters. Don’t mirror it.`}</p>
  );
}

function StopPlaying({ connection }: SessionProps<"race">): JSX.Element {
  return (
    <Action
      kind="quiet"
      run={() => connection.send({ type: "leave" })}
    >{t`Stop playing, and only host`}</Action>
  );
}

function PlayToo(session: SessionProps<"race">): JSX.Element {
  const [naming, setNaming] = useKept("naming", false);
  if (session.view.you) {
    return (
      <>
        <DontMirror />
        <StopPlaying {...session} />
      </>
    );
  }
  return (
    <>
      {naming && <NamePrompt {...session} done={() => setNaming(false)} />}
      <Action kind="quiet" run={() => setNaming(!naming)}>
        {naming ? t`Cancel` : t`I want to play too`}
      </Action>
    </>
  );
}

function Lobby(session: SessionProps<"race">): JSX.Element {
  const { players = [], locked, class: ofClass } = session.view;
  return (
    <>
      <div class="stack dealt">
        <Heading>
          {locked ? t`Ready to race` : t`Join the race`}
          {ofClass && `, ${ofClass.name}`}
        </Heading>
        <Invitation {...session} />
      </div>
      <Fit name="class">
        <h2>
          {players.length
            ? plural(players.length, { one: "# player in", other: "# players in" })
            : t`Waiting for players…`}
        </h2>
        <ul class="names" aria-label={t`Players`}>
          {players.slice(-NAMES_IN_LOBBY).map(({ id, name }) => (
            <li key={id}>{name}</li>
          ))}
        </ul>
        {ofClass && <Roll {...ofClass} />}
      </Fit>
    </>
  );
}

/** The host's screen, made to be mirrored. Its view holds no hidden word and nobody's letters. */
export function Projector(session: SessionProps<"race">): JSX.Element {
  const { view } = session;
  const { board, open, leaders } = view.race;
  const { ProjectedWord, ProjectedClue, introduction } = session.parts;
  useCue(open ? "deal" : "won", `${board?.number} ${open}`);
  const layout = board ? (leaders?.length ? "between" : "") : "lobby";
  return (
    <section class={`projected projector ${layout}`}>
      {board ? (
        <>
          <Fit name="dealt centre">
            <Heading>
              {open
                ? wordCaption(view, board.number)
                : t({
                    message: `${wordCaption(view, board.number)} was`,
                    comment:
                      "The placeholder is “Word 3 of 10”, and the word itself is shown beneath.",
                  })}
            </Heading>
            {/* Nobody guesses on this board, so show the answer as found, with no letter marked
               as missed. */}
            <ProjectedWord
              {...session}
              round={{ ...board, starWord: board.word ?? board.starWord }}
            />
            <ProjectedClue {...session} round={board} />
          </Fit>
          <Fit name="class">
            <ClassProgress {...session} />
          </Fit>
        </>
      ) : (
        <Lobby {...session} />
      )}
      <div class="stack dealing">
        <p class="unseen" role="status">
          {open && board && introduction(board)}
        </p>
        <Dealing {...session} />
        <PlayToo {...session} />
      </div>
      {board && !view.locked && <Invitation {...session} compact />}
    </section>
  );
}

/** The host's controls, under their own board. */
export function HostPanel(session: SessionProps<"race">): JSX.Element {
  return (
    <div class="stack host-panel">
      <Dealing {...session} />
      <ClassProgress {...session} />
      <StopPlaying {...session} />
    </div>
  );
}
