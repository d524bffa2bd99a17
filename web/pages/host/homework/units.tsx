import type { JSX } from "preact";
import { t } from "#i18n";
import { Check, Select } from "../../../ui/fields";
import { LEVEL_NAMES, SchemeRule } from "../../lists/scheme-rule";
import { type DraftProps, excerptOf } from "../draft";
import { type Outline, ruleOf } from "./outline";
import type { Plan } from "./plan";

function weeksOf({ units, scheme }: Outline): (string | [string, string])[] {
  return scheme ? units : [["", t`All the words`], ...units];
}

/** Which week and part of a list are played, where everyone has the same words. */
export function Excerpt({ draft, update }: DraftProps): JSX.Element | null {
  const { outline, unit = "", part = "" } = excerptOf(draft);
  const { units, parts, scheme } = outline;
  if (units.length + parts.length === 0) return null;
  return (
    <>
      <div class={outline.scheme ? "fields" : "fields short"}>
        {units.length > 0 && (
          <Select
            label={t`Week or lesson`}
            value={unit}
            options={weeksOf(outline)}
            change={(unit) => update({ unit })}
          />
        )}
        {parts.length > 0 && (scheme || !draft.hidden) && (
          <Select
            label={scheme ? t`Level` : t`Part of the list`}
            value={part}
            options={scheme ? Object.entries(LEVEL_NAMES) : [["", t`All of them`], ...parts]}
            change={(part) => update({ part })}
          />
        )}
      </div>
      <SchemeRule rule={ruleOf(outline, unit)} />
    </>
  );
}

/** Which of a list's weeks is set, or which run of them. */
export function Units({ draft, update, plan }: DraftProps & { plan: Plan }): JSX.Element | null {
  const { unit = "", slots, outline } = plan;
  const { units } = outline;
  if (units.length === 0 || draft.hidden) return null;
  const mayBeWeekly = units.length > 1;
  const isWeekly = mayBeWeekly && Boolean(draft.isWeekly);

  return (
    <>
      <div class={outline.scheme ? "fields" : "fields short"}>
        <Select
          label={isWeekly ? t`From` : t`Week or lesson`}
          value={unit}
          options={isWeekly ? units : weeksOf(outline)}
          change={(unit) => update({ unit })}
        />
        {isWeekly && (
          <Select
            label={t`Up to`}
            value={slots[slots.length - 1]?.unit}
            options={units.slice(units.indexOf(unit))}
            change={(upTo) => update({ upTo })}
          />
        )}
        {mayBeWeekly && (
          <Check
            checked={isWeekly}
            change={(isWeekly) => update({ isWeekly })}
          >{t`Set one each week`}</Check>
        )}
      </div>
      {!isWeekly && <SchemeRule rule={ruleOf(outline, unit)} />}
    </>
  );
}
