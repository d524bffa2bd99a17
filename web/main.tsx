import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/double-tap";
import "./ui/live-text";
import { type JSX, render } from "preact";
import { leaveLastRace } from "./game/class/left-race";
import { loadFirstScreen, Session } from "./game/session";
import { setWho } from "./game/who";
import { preloaded } from "./net/preloaded";
import { lazy } from "./ui/lazy";
import { noteNewPage } from "./ui/memory";
import { forgetWhatWasOnShow } from "./ui/use-kept";

const Framed = lazy("Framed", () => import("./pages/framed"));
const OtherPage = lazy("OtherPage", () => import("./pages/other-pages"));
const ClassPage = lazy("ClassPage", () => import("./pages/class/class"));

/** Players' pages, by the path's first part. `worker/http/routes/pages.ts` has every path. */
const PAGES = new Map([
  ["", lazy("Home", () => import("./pages/home/home"))],
  ["daily", lazy("Daily", () => import("./pages/daily"))],
  ["challenge", lazy("NewChallenge", () => import("./pages/new-challenge"))],
]);

/** There is no router: links load a new page. Only `enterGame` does not, and sends "newpage". */
function pageAt(path: string): JSX.Element {
  if (top !== self) return <Framed />;
  if (preloaded.error) return <OtherPage />;
  const [, kind = "", code = "", part] = path.split("/");
  if (kind === "s") return <Session code={code} />;
  if (kind === "c" && part !== "marks" && part !== "slips")
    return <ClassPage code={code} part={part} />;
  const Shown = PAGES.get(kind) ?? OtherPage;
  return <Shown />;
}

// "Forget this browser" in another tab clears the storage, and this page may show private things.
addEventListener("storage", ({ key }) => key === null && location.replace("/"));

/** Back may restore a page from the browser's cache, with another pupil at the device by now. */
function startAfresh(): void {
  noteNewPage();
  forgetWhatWasOnShow();
  setWho(undefined);
  document.body.replaceChildren();
  location.reload();
}

async function start(app: HTMLElement): Promise<void> {
  let shown = location.pathname;
  const draw = (): void => {
    shown = location.pathname;
    render(pageAt(shown), app);
  };
  addEventListener("pageshow", ({ persisted }) => persisted && startAfresh());
  addEventListener("popstate", () => location.pathname !== shown && startAfresh());
  addEventListener("newpage", draw);
  leaveLastRace();
  // For a game that came with the page, fetch its code first, so that "Loading…" never flashes.
  if (preloaded.view) await loadFirstScreen(preloaded.view);
  draw();
}

const app = document.getElementById("app");
// A browser that is too old shows only the sentence that says so. `ui/base.css` makes the same test.
if (app && CSS.supports("aspect-ratio", "1")) start(app);
