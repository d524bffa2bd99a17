// What classic rules never need.

import { lazy } from "../../ui/lazy";

const load = () => import("./more-moves");

export const MoreMoves = lazy("MoreMoves", load);
export const Slipped = lazy("Slipped", load, true);
