import type { Preloaded } from "../../worker/common/protocol";

const holder = document.getElementById("preloaded");

export const preloaded: Preloaded = JSON.parse(holder?.textContent ?? "{}");

// It may hold a pupil's things, and whoever is here has yet to say who they are.
holder?.remove();
