import type { Preloaded } from "../../worker/common/protocol";

export const preloaded: Preloaded = JSON.parse(
  document.getElementById("preloaded")?.textContent ?? "{}",
);

// The view may hold a pupil's things, and whoever is here has yet to say who they are.
for (const script of document.querySelectorAll("script")) script.remove();
