import type { Preloaded } from "../../worker/common/protocol";

export const preloaded: Preloaded = JSON.parse(
  document.getElementById("preloaded")?.textContent ?? "{}",
);
