import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PlayerView } from "../../../../worker/common/protocol";
import { Action } from "../../../ui/action";
import { Check } from "../../../ui/fields";
import { Heading } from "../../../ui/page";
import { Progress } from "../../../ui/progress";
import { counted } from "../../../ui/wording";
import { NamePrompt } from "../../board/name-prompt";
import { Word } from "../../board/word";
import { Roll } from "../../class/roll";
import { Invitation } from "../../panels/invitation";
import type { SessionProps } from "../../session-props";
import { Leaders } from "./leaders";
import "../../../ui/cards.css";
import "./race-host.css";

const SHORT_LIST = 100;
const PAUSE_MS = 700;

/** A tick means finished, whether won or lost. */
function Names({ players = [] }: { players?: PlayerView[] }): JSX.Element {
  return (
    <ul class="names" aria-label="Players">
      {players.map(({ id, name, state }) => (
        <li key={id} class={state}>
          {name}
          {state === "finished" && <span class="unseen"> has finished</span>}
        </li>
      ))}
    </ul>
  );
}

/** One button throughout, so the focus stays on it and Enter runs the whole race. */
function Dealing({ view, connection, open }: SessionProps<"race">): JSX.Element {
  const { race, listUsedUp, locked } = view;
  const round = race.board?.number ?? 0;
  // When the last pupil finishes, a click meant for "Close" must not deal.
  const [wasOpen, setWasOpen] = useState(race.open);
  useEffect(() => {
    const timer = setTimeout(() => setWasOpen(race.open), race.open ? 0 : PAUSE_MS);
    return () => clearTimeout(timer);
  }, [race.open]);
  const [lock, setLock] = useState(false);
  const sending = connection.outbox.some(({ command }) => command.type === "deal");
  const next = sending
    ? "Dealing…"
    : round === 0
      ? "Deal the first word"
      : listUsedUp
        ? "Go through them again"
        : "Deal the next word";
  return (
    <>
      {listUsedUp && <p class="note">That was the last word of the list.</p>}
      <div class="row">
        <Action
          kind={race.open || listUsedUp ? undefined : "primary"}
          disabled={wasOpen && !race.open}
          run={() =>
            connection.send(
              race.open
                ? { type: "close", round }
                : { type: "deal", round, lock: lock && round === 0 },
            )
          }
        >
          {race.open ? "Close the word" : next}
        </Action>
        {listUsedUp && (
          <Action kind="primary" run={() => open("results")}>
            See the results
          </Action>
        )}
      </div>
      {round === 0 && !locked && !view.class && (
        <Check checked={lock} change={setLock}>
          Lock the game as I deal, so that nobody new can join
        </Check>
      )}
    </>
  );
}

export function DontMirror(): JSX.Element {
  return (
    <p class="warning centre">
      You are playing, so this screen shows your letters. Don’t mirror it.
    </p>
  );
}

function StopPlaying({ connection }: SessionProps<"race">): JSX.Element {
  return (
    <Action kind="quiet" run={() => connection.send({ type: "leave" })}>
      Stop playing, and only host
    </Action>
  );
}

function PlayToo(session: SessionProps<"race">): JSX.Element {
  const [naming, setNaming] = useState(false);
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
        {naming ? "Cancel" : "I want to play too"}
      </Action>
    </>
  );
}

/** The host's screen, made to be mirrored. Its view holds no hidden word and nobody's letters. */
export function Projector(session: SessionProps<"race">): JSX.Element {
  const { view } = session;
  const { race, players = [], language, locked, wordCount } = view;
  const board = race.board;
  return (
    <section class={board ? "projector" : "projector lobby"}>
      {board ? (
        <div class="stack centre dealt">
          <Heading>
            Word {board.number}
            {board.number <= wordCount && wordCount <= SHORT_LIST && ` of ${wordCount}`}
            {!race.open && " was"}
          </Heading>
          <Word key={board.number} text={board.word ?? board.starWord} language={language} />
          {board.clue && <p class="clue">Clue: {board.clue}</p>}
        </div>
      ) : (
        <div class="stack dealt">
          <Heading>
            {locked ? "Ready to race" : "Join the race"}
            {view.class && `, ${view.class.name}`}
          </Heading>
          <Invitation {...session} />
        </div>
      )}
      <div class="stack class">
        {race.open && (
          <Progress max={100} value={race.progress}>
            {race.finished} of {race.players} finished
          </Progress>
        )}
        {!board && (
          <h2>
            {players.length ? `${counted(players.length, "player")} in` : "Waiting for players…"}
          </h2>
        )}
        {race.leaders?.length ? <Leaders leaders={race.leaders} /> : <Names players={players} />}
        {!board && view.class && <Roll {...view.class} />}
      </div>
      <div class="stack dealing">
        <Dealing {...session} />
        <PlayToo {...session} />
      </div>
      {board && !locked && <Invitation {...session} compact />}
    </section>
  );
}

/** The host's controls, under their own board. */
export function HostPanel(session: SessionProps<"race">): JSX.Element {
  const { race, players } = session.view;
  return (
    <div class="stack host-panel">
      <Dealing {...session} />
      {race.open ? <Names players={players} /> : <Leaders leaders={race.leaders} />}
      <StopPlaying {...session} />
    </div>
  );
}

export function Summary({ view }: SessionProps<"race">): JSX.Element {
  return <Leaders leaders={view.race.leaders} />;
}
