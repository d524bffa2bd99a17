// First, so that each component's styles can overrule them.
import "./ui/tokens.css";
import "./ui/base.css";
import { type JSX, render } from "preact";
import { Session } from "./game/session";
import { Home } from "./pages/home";
import { lazy } from "./ui/lazy";
import { Notice } from "./ui/page";

const Host = lazy("Host", () => import("./pages/host/host"));
const Files = lazy("Files", () => import("./pages/files"));
const Devices = lazy("Devices", () => import("./pages/devices"));

/** Pages are reached by ordinary links, so Back and reload are the browser's own. */
function pageAt(path: string): JSX.Element {
  const { failure } = document.body.dataset;
  if (failure) return <Notice title="That file cannot be opened">{failure}</Notice>;
  if (path === "") return <Home />;
  if (path === "/host") return <Host />;
  if (path === "/results") return <Files />;
  if (path === "/device") return <Devices />;
  if (path.startsWith("/s/")) return <Session code={path.slice(3)} />;
  return <Notice title="There is no such page">Check the address, or start from the top.</Notice>;
}

// "Forget this browser" clears the storage, and no other tab may stay signed in after it.
addEventListener("storage", ({ key }) => key === null && location.replace("/"));

const app = document.getElementById("app");
if (app) render(pageAt(location.pathname.replace(/\/$/, "")), app);
