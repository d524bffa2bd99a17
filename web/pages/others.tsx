import type { ComponentType, JSX } from "preact";
import { t } from "#i18n";
import { lazy } from "../ui/lazy";
import { Notice } from "../ui/notice";
import { Classes } from "./class/classes";
import { Devices } from "./devices/devices";
import { Files } from "./files";
import { Host } from "./host/host";

const PAGES = new Map<string, ComponentType>([
  ["host", Host],
  ["list", lazy("SharedListPage", () => import("./lists/shared-list"))],
  ["classes", Classes],
  ["results", Files],
  ["device", Devices],
]);

/** The pages that no pupil needs. */
export function OtherPage({ name }: { name: string }): JSX.Element {
  const { failure } = document.body.dataset;
  if (failure) return <Notice title={t`That file cannot be opened`}>{failure}</Notice>;
  const Shown = PAGES.get(name);
  if (Shown) return <Shown />;
  return (
    <Notice title={t`There is no such page`}>{t`Check the address, or start from the top.`}</Notice>
  );
}
