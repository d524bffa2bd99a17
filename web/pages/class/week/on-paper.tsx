import type { JSX } from "preact";
import { plural, t } from "#i18n";
import { OnlyHere } from "../../../game/panels/invitation";
import { fetchOrigin } from "../../../net/api";
import { Action } from "../../../ui/action";
import { QrCode } from "../../../ui/qr-code";
import { useLoad } from "../../../ui/use-load";
import type { WeekProps } from "../taught-class";

const TRIES = [1, 2, 3];

function Printing({ title }: { title: string }): JSX.Element {
  return (
    <div class="stack no-print">
      <h1>{title}</h1>
      <p class="warning">{t`This page names the groups. Keep it off the projector.`}</p>
      <Action kind="primary" run={() => print()}>{t`Print`}</Action>
    </div>
  );
}

/** One for each group, to look, cover, write and check. A group's name is on the screen, and not on the paper. */
export function Sheets({ taught: { code, name, pupils }, title, parts }: WeekProps): JSX.Element {
  const { value, placeholder } = useLoad(fetchOrigin);
  if (!value) return placeholder;
  const hasOwn = (group?: string): boolean =>
    parts.some(({ game }) => game.group && game.group === group);
  const countOf = (group?: string): number =>
    pupils.filter((pupil) => (group ? pupil.group === group : !hasOwn(pupil.group))).length;
  return (
    <div class="sheet papers">
      <Printing title={title} />
      <div class="no-print">
        <OnlyHere {...value} />
      </div>
      {parts.map(({ game, whose, entries, rule, language }) => (
        <section key={game.code} class="card paper">
          <p class="no-print note">
            {whose ?? name} · {plural(countOf(game.group), { one: "# pupil", other: "# pupils" })}
          </p>
          <h2>{title}</h2>
          <p class="name-line">{t`Name`}</p>
          {rule && <p lang={language}>{rule}</p>}
          <p class="note">{t`Look at the word. Cover it. Write it. Check it.`}</p>
          <table>
            <thead>
              <tr>
                <th>{t`Word`}</th>
                {TRIES.map((number) => (
                  <th key={number}>{number}</th>
                ))}
              </tr>
            </thead>
            <tbody lang={language} translate={false}>
              {entries.map(({ word }, at) => (
                <tr key={at}>
                  <th>{word}</th>
                  {TRIES.map((number) => (
                    <td key={number} />
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
          <div class="row way-online">
            <QrCode url={`${value.origin}/c/${code}`} />
            <p>
              {t`Scan, or go to ${new URL(value.origin).host}`}
              <br />
              {t`Class code`}: <strong class="whole">{code}</strong>
            </p>
          </div>
        </section>
      ))}
    </div>
  );
}

/** For the teacher to read out. */
export function Dictation({ title, parts }: WeekProps): JSX.Element {
  return (
    <div class="sheet">
      <Printing title={title} />
      <p>{t`Say the word, then its sentence, then the word again.`}</p>
      {parts.map(({ game, whose, entries, language }) => (
        <section key={game.code} class="card">
          <h2>{[title, whose].filter(Boolean).join(" · ")}</h2>
          <ol class="dictation-list" lang={language} translate={false}>
            {entries.map(({ word, sentence }, at) => (
              <li key={at}>
                <b>{word}</b> {sentence}
              </li>
            ))}
          </ol>
        </section>
      ))}
    </div>
  );
}
