// First, so that each component's styles can overrule them.
import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/live-text";
// Every format needs these, so they come in the first script.
import "./game/board/board";
import "./game/board/name-prompt";
import "./game/board/welcome";
// So do the home page and a class's sign-in, which must do without the other shared pieces.
import "./ui/use-load";
import { type JSX, render } from "preact";
import { loadFormat } from "./game/formats";
import { Session } from "./game/session";
import { setWho } from "./game/who";
import { preloaded } from "./net/preloaded";
import { lazy } from "./ui/lazy";

const Home = lazy("Home", () => import("./pages/home"));
const ClassPage = lazy("ClassPage", () => import("./pages/class/class"));
const Marks = lazy("Marks", () => import("./pages/class/marks"));
const Framed = lazy("Framed", () => import("./pages/framed"));
const OtherPage = lazy("OtherPage", () => import("./pages/others"));

/** Pages are reached by ordinary links, so Back and reload are the browser's own. */
function pageAt(path: string): JSX.Element {
  if (top !== self) return <Framed />;
  const [, kind, code = "", part] = path.split("/");
  if (kind === "s") return <Session code={code} />;
  if (kind === "c")
    return part === "marks" ? <Marks code={code} /> : <ClassPage code={code} part={part} />;
  return kind ? <OtherPage name={kind} /> : <Home />;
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

// A game that came with the page is drawn once, and whole.
Promise.resolve(preloaded.view && loadFormat(preloaded.view)).then(() => {
  const app = document.getElementById("app");
  if (app) render(pageAt(location.pathname), app);
});
