// Which list is set, and which of its headings.

import type { JSX } from "preact";
import { t } from "#i18n";
import { Check, Select } from "../../ui/fields";
import type { FormProps } from "./form";
import type { WordList } from "./outline";
import type { Plan } from "./plan";

interface WordsProps extends FormProps {
  lists: string[];
  list?: string;
  /** The game that is being set again. */
  before?: WordList;
  plan?: Plan;
  /** The class whose page she came from. */
  fromClass?: string;
}

export function Words({
  form,
  update,
  lists,
  list,
  before,
  plan,
  fromClass,
}: WordsProps): JSX.Element {
  const units = plan?.outline.units ?? [];
  const isWeekly = Boolean(form.isWeekly) && units.length > 1;
  const named = (names: string[]): [string, string][] => names.map((name) => [name, name]);
  const choose = (chosen: string): void => {
    // The groups' own headings were the last list's.
    const classes = Object.entries(form.classes).map(([code, ofClass]) => [
      code,
      { isOn: ofClass?.isOn },
    ]);
    update({
      list: chosen,
      unit: undefined,
      lastUnit: undefined,
      isWeekly: false,
      classes: Object.fromEntries(classes),
    });
  };
  const query = fromClass ? `&${new URLSearchParams({ class: fromClass })}` : "";
  return (
    <>
      {!before && lists.length === 0 && <p>{t`You have not kept a list yet.`}</p>}
      <div class="fields">
        {(before || lists.length > 0) && (
          <Select
            label={t`Words`}
            value={list ?? ""}
            options={
              list && !before
                ? named(lists)
                : [["", before?.name ?? t`Choose a list…`], ...named(lists)]
            }
            change={choose}
          />
        )}
        {units.length > 0 && (
          <Select
            label={isWeekly ? t`From` : t`Heading`}
            value={plan?.unit ?? ""}
            options={isWeekly ? named(units) : [["", t`All the words`], ...named(units)]}
            change={(unit) => update({ unit })}
          />
        )}
        {isWeekly && (
          <Select
            label={t`Up to`}
            value={plan?.slots[plan.slots.length - 1]?.unit}
            options={named(units.slice(units.indexOf(plan?.unit ?? "")))}
            change={(upTo) => update({ upTo })}
          />
        )}
      </div>
      <div class="row spread">
        {units.length > 1 && (
          <Check
            checked={isWeekly}
            change={(isWeekly) => update({ isWeekly })}
          >{t`One heading each week`}</Check>
        )}
        <a
          class={lists.length > 0 || before ? undefined : "button primary"}
          href={`/lists?new${query}`}
        >{t`New list`}</a>
      </div>
    </>
  );
}
