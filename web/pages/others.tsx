import type { ComponentType, JSX } from "preact";
import { t } from "#i18n";
import type { Failure } from "../../worker/common/refusal";
import { errorOf } from "../net/api";
import { preloaded } from "../net/preloaded";
import { lazy } from "../ui/lazy";
import { Notice } from "../ui/notice";
import { useLoad } from "../ui/use-load";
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

function Unopened({ failure }: { failure: Failure }): JSX.Element {
  const { value } = useLoad(() => errorOf(failure));
  return <Notice title={t`That file cannot be opened`}>{value?.message}</Notice>;
}

/** The pages that no pupil needs. */
export function OtherPage({ name }: { name: string }): JSX.Element {
  const { error } = preloaded;
  if (error && error.key !== "noSuchAddress") return <Unopened failure={error} />;
  const Shown = !error && PAGES.get(name);
  if (Shown) return <Shown />;
  return (
    <Notice title={t`There is no such page`}>{t`Check the address, or start from the top.`}</Notice>
  );
}
