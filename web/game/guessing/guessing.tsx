import type { JSX } from "preact";
import { Word } from "../board/word";
import type { RulesParts, ScoreWording, TeamMovesProps } from "../session-props";
import { MoreMoves } from "./controls";
import { Clue, GuessingBoard } from "./guessing-board";
import { Keyboard } from "./keyboard";
import { introduction, Message } from "./message";
import "./guessing.css";
import { plural, t } from "#i18n";
import { lazy } from "../../ui/lazy";

function TeamMoves({ children, ...controls }: TeamMovesProps): JSX.Element {
  return (
    <>
      <div class="row moves">
        {controls.view.rules === "forgiving" && <MoreMoves {...controls} />}
        {controls.play.draft === undefined && children}
      </div>
      <Keyboard {...controls} />
    </>
  );
}

const scores: ScoreWording = {
  heading: t`Won at first try`,
  words: (count) => plural(count, { one: "# word won", other: "# words won" }),
  soFar: (count) => t`Words won so far: ${count}`,
  own: (score, wordCount, isLaterGo) =>
    isLaterGo
      ? t`You won ${score} of ${wordCount} the first time.`
      : t`You won ${score} of ${wordCount}.`,
  tally: (won, of) => t`${won} of ${of} got it`,
  leader: ({ won, misses }) =>
    `${plural(won, { one: "# word", other: "# words" })}, ${plural(misses, { one: "# miss", other: "# misses" })}`,
  forTeams: t`Take turns, one letter each. Every blank that you fill scores 1, and finishing the word scores 3 more.`,
};

const later = () => import("./guessing-panels");

export const parts: RulesParts = {
  Board: GuessingBoard,
  ProjectedWord: ({ round }) => <Word key={round.number} {...round} />,
  ProjectedClue: ({ round }) => <Clue {...round} />,
  introduction,
  TeamMessage: (controls) => <Message {...controls} isSpoken />,
  TeamMoves,
  howToPlay: ({ rules }) => [
    t`Guess the hidden word, one letter at a time.`,
    rules === "classic"
      ? t`Use small letters: a capital, a digit or a repeated miss counts against you.`
      : t`Know the whole word? Press “I know it!”`,
  ],
  OwnOptions: lazy("OwnOptions", later),
  ReportWords: lazy("ReportWords", later),
  ReportKey: lazy("ReportKey", later),
  scores,
};
