import { plural, t } from "#i18n";
import { lazy } from "../../ui/lazy";
import type { RulesParts, ScoreWording } from "../session-props";
import { Feedback, SpellingBoard } from "./spelling-board";

const words = (count: number): string => plural(count, { one: "# word", other: "# words" });

const scores: ScoreWording = {
  heading: t`Spelt`,
  words,
  soFar: (count) => t`Words spelt so far: ${count}`,
  own: (score, wordCount, isLaterGo) =>
    isLaterGo
      ? t`You spelt ${score} of ${wordCount} the first time.`
      : t`You spelt ${score} of ${wordCount}.`,
  tally: (won, of) => t`${won} of ${of} spelt it`,
  leader: ({ won }) => words(won),
  forTeams: t`Take turns to spell the word. A first try that is right scores 3, and a later one scores 1.`,
};

const forHost = () => import("./spelling-host");
const later = () => import("./spelling-panels");

export const parts: RulesParts = {
  Board: SpellingBoard,
  TestBoard: lazy("TestBoard", () => import("./test-board")),
  ProjectedWord: lazy("ProjectedWord", forHost),
  ProjectedClue: lazy("ProjectedClue", forHost),
  Dictating: lazy("Dictating", forHost),
  introduction: ({ clue = "" }) => clue,
  TeamMessage: Feedback,
  TeamMoves: lazy("TeamWriter", forHost),
  howToPlay: () => [t`Write the whole word.`, t`A word scores if your first try is right.`],
  OwnOptions: lazy("OwnOptions", later),
  ReportWords: lazy("ReportWords", later),
  ReportKey: lazy("ReportKey", later),
  scores,
  endsInCopying: true,
  isUncluttered: true,
};
