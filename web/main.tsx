import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/print.css";
import "./ui/double-tap";
import "./ui/live-text";
import { type JSX, render } from "preact";
import { leaveLastRace } from "./game/class/left-race";
import { loadFirstScreen, Session } from "./game/session";
import { setWho } from "./game/who";
import { preloaded } from "./net/preloaded";
import { lazy } from "./ui/lazy";

const Home = lazy("Home", () => import("./pages/home/home"));
const Framed = lazy("Framed", () => import("./pages/framed"));
const NoSuchPage = lazy("NoSuchPage", () => import("./pages/not-found"));
const Unopened = lazy("Unopened", () => import("./pages/not-found"));
const Lists = lazy("Lists", () => import("./pages/lists/lists"));
const ClassPage = lazy("ClassPage", () => import("./pages/class/class"));
const Marks = lazy("Marks", () => import("./pages/class/marks"));
const Slips = lazy("Slips", () => import("./pages/class/marks"));

/** By the first part of the path. The Worker has the same list, in `worker/http/routes/pages.ts`. */
const PAGES = new Map([
  ["", Home],
  ["daily", lazy("Daily", () => import("./pages/daily"))],
  ["challenge", lazy("NewChallenge", () => import("./pages/new-challenge"))],
  ["host", lazy("Host", () => import("./pages/host/host"))],
  ["list", Lists],
  ["lists", Lists],
  ["classes", lazy("Classes", () => import("./pages/class/classes"))],
  ["results", lazy("Files", () => import("./pages/files"))],
  ["device", lazy("Devices", () => import("./pages/devices/devices"))],
]);

/** Pages are reached by ordinary links, so Back and reload are the browser's own. */
function pageAt(path: string): JSX.Element {
  if (top !== self) return <Framed />;
  const { error } = preloaded;
  if (error) return error.key === "noSuchAddress" ? <NoSuchPage /> : <Unopened failure={error} />;
  const [, kind = "", code = "", part] = path.split("/");
  if (kind === "s") return <Session code={code} />;
  if (kind === "c" && part === "marks") return <Marks code={code} />;
  if (kind === "c" && part === "slips") return <Slips code={code} />;
  if (kind === "c") return <ClassPage code={code} part={part} />;
  const Shown = PAGES.get(kind) ?? NoSuchPage;
  return <Shown />;
}

// "Forget this browser" clears the storage, and no other tab may show anything after it.
addEventListener("storage", ({ key }) => key === null && location.replace("/"));
// Back may bring a page back as it was left, to a browser that is someone else's by now.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  setWho(undefined);
  document.body.replaceChildren();
  location.reload();
});

async function start(app: HTMLElement): Promise<void> {
  leaveLastRace();
  // A game that came with the page is drawn once, and whole.
  if (preloaded.view) await loadFirstScreen(preloaded.view);
  render(pageAt(location.pathname), app);
}

const app = document.getElementById("app");
// A browser that is too old shows only the sentence that says so. `ui/base.css` makes the same test.
if (app && CSS.supports("aspect-ratio", "1")) start(app);
