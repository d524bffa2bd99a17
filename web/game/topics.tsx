// The levels and topics of a quick game, on the home page and under the board.

import type { JSX } from "preact";
import type { Pack } from "#common/protocol/packs";
import { t } from "#i18n";
import { Action } from "../ui/action";
import { useLoad } from "../ui/use-load";
import "./topics.css";

/** The packs in the page's language, put here by the build. Others are fetched on demand. */
declare const __OWN_PACKS__: [name: string, pack: Pack][];

const LEVELS = ["easy", "medium", "hard"];

export function usePacks(language: string): Map<string, Pack> {
  const isOwn = __OWN_PACKS__[0]?.[1].language === language;
  const { value } = useLoad(
    async () => (isOwn ? undefined : import("#common/protocol/packs")),
    isOwn,
  );
  return new Map(
    [...(value?.PACKS ?? __OWN_PACKS__)].filter(
      ([, pack]) => pack.language === language && !pack.clues,
    ),
  );
}

interface PacksProps {
  packs: Map<string, Pack>;
  /** The pack that is being played. */
  current?: string;
  play(pack: string): unknown;
}

export function Packs({ packs, current, play }: PacksProps): JSX.Element {
  const all = [...packs];
  const choiceOf = ([pack, { title, picture }]: [string, Pack]): JSX.Element => {
    const name = [picture && <span aria-hidden="true">{picture}</span>, title];
    return pack === current ? (
      <b key={pack} aria-current="true">
        {name}
      </b>
    ) : (
      <Action key={pack} run={() => play(pack)}>
        {name}
      </Action>
    );
  };
  return (
    <>
      <fieldset class="packs" aria-label={t`Level`}>
        {LEVELS.flatMap((level) => all.filter(([name]) => name.endsWith(level))).map(choiceOf)}
      </fieldset>
      <div class="packs topics">{all.filter(([, { picture }]) => picture).map(choiceOf)}</div>
    </>
  );
}
