import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { plural, t } from "#i18n";
import { pairOf } from "../../../worker/common/list-table";
import type { ReadList } from "../../../worker/common/lists/read";
import type { Separates } from "../../../worker/common/protocol";
import { type ListDraft, readingOf } from "./list-draft";

const ROWS_SHOWN = 3;
const ALL: Separates[] = ["clue", "words", "nothing", "lines"];

const NAMES: Record<Separates, string> = {
  clue: t`Words with their clues`,
  words: t`Each is a word of its own`,
  nothing: t`Each line is one entry`,
  lines: t`Each word’s clue is on the next line`,
};

function pairsIn({ table }: ReadList): [string, string][] {
  return table.rows.filter(({ leftOut }) => !leftOut).map((row) => pairOf(row, table));
}

interface ReadingsProps {
  draft: ListDraft;
  isHidden: boolean;
  choose(separates: Separates): void;
}

/** Asks where a paste can well be read in two ways. The less likely ways are one click further. */
export function Readings({ draft, isHidden, choose }: ReadingsProps): JSX.Element | null {
  const [showsAll, setShowsAll] = useState(false);
  const { text, language, reading: { separates: wish, notation } = {} } = draft;
  const guess = useMemo(
    () => readingOf({ ...draft, reading: { notation } }).layout,
    [text, language, notation],
  );
  const ways = useMemo(() => {
    const seen = new Set<string>();
    const wanted = [guess?.separates, guess?.other, wish, ...(showsAll ? ALL : [])];
    return [...new Set(wanted)].flatMap((separates) => {
      if (!separates || !(showsAll || guess?.other || wish)) return [];
      const pairs = pairsIn(readingOf(draft, separates));
      const key = JSON.stringify(pairs.map(([word]) => word));
      return seen.has(key) || !seen.add(key) ? [] : { separates, pairs };
    });
  }, [guess, showsAll, wish]);
  if (!guess) return null;

  const chosen = wish ?? guess.separates;
  return (
    <>
      {ways.length > 1 && (
        <fieldset class="choices readings">
          <legend>{t`This can be read in more than one way. Which do you mean?`}</legend>
          {ways.map(({ separates, pairs }) => (
            <label key={separates} class="card">
              <input
                type="radio"
                name="reading"
                checked={separates === chosen}
                onChange={() => choose(separates)}
              />
              <strong>
                {pairs.some(([, clue]) => clue) && separates === "nothing"
                  ? NAMES.clue
                  : NAMES[separates]}{" "}
                ({plural(pairs.length, { one: "# word", other: "# words" })})
              </strong>
              <span class="small">
                {pairs.slice(0, isHidden ? 0 : ROWS_SHOWN).map(([word, clue], at) => (
                  <span key={at} class="sample">
                    <b>{word}</b> {clue && t`Clue: ${clue}`}
                  </span>
                ))}
              </span>
            </label>
          ))}
        </fieldset>
      )}
      <button
        type="button"
        class="quiet"
        aria-expanded={showsAll}
        onClick={() => setShowsAll(!showsAll)}
      >{t`Other ways to read it`}</button>
      {showsAll && ways.length < 2 && (
        <p class="small">{t`There is none. Change the table below.`}</p>
      )}
    </>
  );
}
