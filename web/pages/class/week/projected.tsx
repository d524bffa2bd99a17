import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SetWords } from "#common/protocol/class-views";
import { t } from "#i18n";
import { RATES, type Saying, say, useVoices } from "../../../game/board/speech";
import { Action } from "../../../ui/action";
import { Fit } from "../../../ui/fit";
import type { WeekProps } from "../taught-class";

type Spoken = SetWords["entries"][number];

/** The groups that share a rule share a page, with their words mixed, so that no level shows. */
export function Projected({ title, parts }: WeekProps): JSX.Element {
  const rules = [...new Set(parts.map(({ rule }) => rule))];
  const groupsWith = (rule?: string): number => parts.filter((part) => part.rule === rule).length;
  rules.sort((a, b) => groupsWith(b) - groupsWith(a));
  const [page, setPage] = useState(0);
  const [chosen, setChosen] = useState<Spoken>();
  const [rule, { language }] = [rules[page], parts[0]];
  const all = parts.flatMap((part) => (part.rule === rule ? part.entries : []));
  const entries = [...new Map(all.map((entry) => [entry.word, entry])).values()];
  entries.sort((a, b) => a.word.localeCompare(b.word, language));
  const voice = useVoices(language)?.[0];

  const choose = (entry: Spoken): void => {
    setChosen(entry);
    const { word, sentence } = entry;
    const texts: Saying[] = [[word, RATES.slow]];
    if (sentence) texts.push([sentence, RATES.usual]);
    if (voice) say(voice, texts);
  };
  const turnPage = (): void => {
    setPage((page + 1) % rules.length);
    setChosen(undefined);
  };
  return (
    <section class="projected lesson">
      <Fit name="lesson-rule">
        <h1>{title}</h1>
        {rule && <p lang={language}>{rule}</p>}
      </Fit>
      <Fit name="lesson-words">
        <ul lang={language} translate={false}>
          {entries.map((entry) => (
            <li key={entry.word}>
              <Action
                repeats
                kind={entry === chosen ? "primary" : undefined}
                run={() => choose(entry)}
              >
                {entry.word}
              </Action>
            </li>
          ))}
        </ul>
      </Fit>
      <Fit name="lesson-sentence">
        <p aria-live="polite" class={chosen ? undefined : "count"}>
          {chosen ? (chosen.sentence ?? chosen.word) : t`Tap a word for its sentence.`}
        </p>
        {rules.length > 1 && (
          <Action kind="quiet" run={turnPage}>{t`The week’s other words`}</Action>
        )}
      </Fit>
    </section>
  );
}
