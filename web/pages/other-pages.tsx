// The pages that no player needs on the way to a guess. Even their names are kept off that way.

import type { JSX } from "preact";
import { preloaded } from "../net/preloaded";
import { lazy } from "../ui/lazy";

const NoSuchPage = lazy("NoSuchPage", () => import("./not-found"));
const Unopened = lazy("Unopened", () => import("./not-found"));
const Marks = lazy("Marks", () => import("./class/marks"));
const Slips = lazy("Slips", () => import("./class/marks"));
const Lists = lazy("Lists", () => import("./lists/lists"));

const PAGES = new Map([
  ["host", lazy("Host", () => import("./host/host"))],
  ["set", lazy("SetHomework", () => import("./set/set-homework"))],
  ["list", Lists],
  ["lists", Lists],
  ["classes", lazy("Classes", () => import("./class/classes"))],
  ["results", lazy("Files", () => import("./files"))],
  ["device", lazy("Devices", () => import("./devices/devices"))],
]);

export function OtherPage(): JSX.Element {
  const { error } = preloaded;
  if (error) return error.key === "noSuchAddress" ? <NoSuchPage /> : <Unopened failure={error} />;
  const [, kind = "", code = "", part] = location.pathname.split("/");
  if (kind === "c") return part === "marks" ? <Marks code={code} /> : <Slips code={code} />;
  const Shown = PAGES.get(kind) ?? NoSuchPage;
  return <Shown />;
}
