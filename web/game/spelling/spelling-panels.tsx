// What spelling adds to the Options panel and the report.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isDealtByHost } from "#common/protocol/rules";
import type { Report } from "#common/protocol/views";
import { t } from "#i18n";
import { Check } from "../../ui/fields";
import { Table } from "../../ui/table";
import { messageOf, toast } from "../../ui/toast";
import { outOf } from "../../ui/wording";
import { useVoices } from "../board/speech";
import { nameIn } from "../panels/rounds";
import type { SessionProps } from "../session-props";
import { useLooking } from "./own-word";

const MISSPELLINGS_SHOWN = 4;

/** Every word, the hardest first. */
export function ReportWords({
  wordTallies,
  missedWords,
  misspellings,
  language,
}: Report & { language: string }): JSX.Element {
  const byWord = new Map(wordTallies.map(({ word }): [string, typeof misspellings] => [word, []]));
  for (const misspelling of misspellings) byWord.get(misspelling.word)?.push(misspelling);
  const words = [...missedWords, ...wordTallies.filter(({ missed }) => missed === 0)];
  return (
    <Table kind="spelt" label={t`Words`} columns={[t`Word`, t`Spelt`, t`Commonest misspellings`]}>
      {words.map(({ word, played, missed }) => (
        <tr key={word}>
          <th scope="row" lang={language} translate={false}>
            {word}
          </th>
          <td class="whole">{outOf(played - missed, played)}</td>
          <td>
            <ul class="tally" lang={language} translate={false}>
              {byWord
                .get(word)
                ?.slice(0, MISSPELLINGS_SHOWN)
                .map(({ typed, pupils }) => (
                  <li key={typed}>
                    <i>{typed}</i> ×{pupils}
                  </li>
                ))}
            </ul>
          </td>
        </tr>
      ))}
    </Table>
  );
}

/** The key to the grid, and each pupil's wrong first tries. */
export function ReportKey({ pupils, words, language }: Report & { language: string }): JSX.Element {
  const writers = pupils.filter(({ attempts }) => attempts.some(({ typed }) => typed));
  return (
    <>
      <p class="small">{t`✓ spelt, ↻ right at a later try, ✗ lost, ⚑ unfinished. The number counts wrong tries. A second go at the list is in brackets, and is not counted.`}</p>
      {writers.length > 0 && (
        <Table
          kind="spelt"
          label={t`What each pupil wrote`}
          columns={[t`Pupil`, t`What each pupil wrote`]}
        >
          {writers.map((pupil) => (
            <tr key={nameIn(pupil)}>
              <th scope="row">{nameIn(pupil)}</th>
              <td>
                <ul class="tally" lang={language} translate={false}>
                  {pupil.attempts.map(
                    ({ column, typed }, at) =>
                      typed && (
                        <li key={at}>
                          <i>{typed}</i> <span class="small">({words[column]})</span>
                        </li>
                      ),
                  )}
                </ul>
              </td>
            </tr>
          ))}
        </Table>
      )}
    </>
  );
}

export function OwnOptions(session: SessionProps): JSX.Element | null {
  const { prompt, format, isHost, language, you, ended } = session.view;
  const [looks, choose] = useLooking(session);
  // The tick follows the tap at once, and goes back if the server refuses.
  const [asked, setAsked] = useState<boolean>();
  useEffect(() => setAsked(undefined), [looks]);
  const ask = (next: boolean): void => {
    setAsked(next);
    choose(next).catch((error) => {
      setAsked(undefined);
      toast(messageOf(error));
    });
  };
  const voices = useVoices(language);
  if (prompt !== "hear") return null;
  return (
    <>
      {you && !ended && !session.view.class?.isTest && !(isHost && isDealtByHost(format)) && (
        <Check
          checked={asked ?? looks}
          change={ask}
        >{t`Show me each word, in place of saying it`}</Check>
      )}
      {voices?.length === 0 && <p class="small">{t`This device has no voice for these words.`}</p>}
    </>
  );
}
