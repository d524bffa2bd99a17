import { lazy } from "../../ui/lazy";

export const Finale = lazy("Finale", () => import("./finale"));
