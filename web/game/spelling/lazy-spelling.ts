import { lazy } from "../../ui/lazy";

export const SpellingBoard = lazy("SpellingBoard", () => import("./spelling-board"));

const forHost = () => import("./spelling-host");

export const Dictating = lazy("Dictating", forHost);
export const Feedback = lazy("Feedback", forHost);
export const ProjectedClue = lazy("ProjectedClue", forHost);
export const ProjectedWord = lazy("ProjectedWord", forHost);
export const TeamWriter = lazy("TeamWriter", forHost);
