import type { JSX } from "preact";
import { KEYBOARDS } from "../../../worker/common/alphabets";
import type { RoundView } from "../../../worker/common/protocol";
import { toApiError } from "../../net/api";
import { toast } from "../../ui/action";
import { AS_TYPED } from "../../ui/as-typed";
import { Confirm } from "../../ui/confirm";
import type { SessionProps } from "../session-props";
import { admitGuess, isMidRound, noteRoundOver, useTyping } from "./typing";
import "./controls.css";

interface ControlsProps extends SessionProps {
  round: RoundView;

  setNote(note: string | undefined): void;
}

const MARKS = { hit: ", in the word", miss: ", not in the word", pressed: "" };

/** The three ways to guess: the keys on screen, the physical keyboard and the field. */
export function Controls({ view, connection, round, setNote }: ControlsProps): JSX.Element {
  const meantFor = { round: round.number, by: view.you?.id };

  const guess = (letter: string): void => {
    if (!admitGuess(round.number)) return;
    connection.send({ type: "guess", letter, ...meantFor }).then(
      (answer) => {
        if (answer.round?.status !== "playing") noteRoundOver();
        setNote(answer.note);
      },
      (error) => {
        const { code, message } = toApiError(error).failure;
        if (!["moved_on", "not_now", "ended"].includes(code)) setNote(message);
        // Letters typed past the end of one's own round are no news.
        else if (isMidRound()) toast("Too late: the word was over before your letters arrived.");
      },
    );
  };
  useTyping(guess);
  const giveUp = (): unknown => connection.send({ type: "skip", ...meantFor });

  const markOf = (key: string): keyof typeof MARKS | undefined => {
    if (round.letters.includes(key)) return round.misses.includes(key) ? "miss" : "hit";
    const sent = connection.outbox.some(
      ({ command }) => command.type === "guess" && command.letter === key,
    );
    return sent ? "pressed" : undefined;
  };

  return (
    <>
      <fieldset class="keyboard" aria-label="Keyboard" translate={false}>
        {[...KEYBOARDS[round.language]].map((key) => {
          const mark = markOf(key);
          return (
            <button
              key={key}
              type="button"
              class={mark}
              lang={round.language}
              aria-label={mark && key + MARKS[mark]}
              aria-disabled={mark !== undefined}
              // A used key is dead, so that a double tap costs nothing.
              onClick={() => markOf(key) || guess(key)}
            >
              {key}
            </button>
          );
        })}
      </fieldset>
      <form
        class="row entry"
        onSubmit={(event) => {
          event.preventDefault();
          guess(String(new FormData(event.currentTarget).get("letter")));
          event.currentTarget.reset();
        }}
      >
        <label for="letter">Enter a letter</label>
        <input id="letter" name="letter" {...AS_TYPED} />
        <button type="submit" onClick={(event) => event.detail > 1 && event.preventDefault()}>
          Guess
        </button>
        <Confirm question="It will count as not won." answer="Give up" run={giveUp}>
          Give up
        </Confirm>
      </form>
    </>
  );
}
