import type { JSX } from "preact";
import { Word } from "../board/word";
import type { RulesParts, TeamMovesProps } from "../session-props";
import { Clue } from "./clue";
import { GuessingBoard } from "./guessing-board";
import { Keyboard } from "./keyboard";
import { introduction, Message } from "./message";
import { MoreMoves } from "./more-moves";
import "./guessing.css";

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

export const parts: RulesParts = {
  Board: GuessingBoard,
  ProjectedWord: ({ round }) => <Word key={round.number} {...round} />,
  ProjectedClue: ({ round }) => <Clue {...round} />,
  introduction,
  TeamMessage: (controls) => <Message {...controls} isSpoken />,
  TeamMoves,
};
