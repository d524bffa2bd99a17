import type { RulesParts } from "../session-props";
import { Feedback } from "./feedback";
import { SpellingBoard } from "./spelling-board";
import { Dictating, ProjectedClue, ProjectedWord, TeamWriter } from "./spelling-host";

export const parts: RulesParts = {
  Board: SpellingBoard,
  ProjectedWord,
  ProjectedClue,
  Dictating,
  introduction: ({ clue = "" }) => clue,
  TeamMessage: Feedback,
  TeamMoves: TeamWriter,
};
