// Routes the pages that players do not need, so that even this list stays out of the main bundle.

import type { JSX } from "preact";
import type { Failure } from "#common/protocol/refusal";
import { t } from "#i18n";
import { errorOf } from "../net/api";
import { preloaded } from "../net/preloaded";
import { lazy } from "../ui/lazy";
import { Notice } from "../ui/sheet-page";
import { useLoad } from "../ui/use-load";

const Marks = lazy("Marks", () => import("./class/marks"));
const Host = lazy("Host", () => import("./host/host"));
const Lists = lazy("Lists", () => import("./lists/lists"));

const PAGES = new Map([
  ["host", Host],
  ["set", Host],
  ["spellings", lazy("AtHome", () => import("./at-home/at-home"))],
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
  if (kind === "c") return <Marks {...{ code, part }} />;
  const Shown = PAGES.get(kind) ?? NoSuchPage;
  return <Shown />;
}

/** For a link to a file that the server has refused. */
function Unopened({ failure }: { failure: Failure }): JSX.Element {
  const { value } = useLoad(() => errorOf(failure));
  return <Notice title={t`That file cannot be opened`}>{value?.message}</Notice>;
}

function NoSuchPage(): JSX.Element {
  return (
    <Notice title={t`There is no such page`}>{t`Check the address, or start from the top.`}</Notice>
  );
}
