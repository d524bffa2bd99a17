import type { JSX } from "preact";
import type { PlaceInScheme } from "#common/protocol/class-views";
import { LEVELS, SCHEMES, type Scheme, USUAL_LEVEL } from "#common/protocol/schemes";
import { t } from "#i18n";
import { fetchScheme } from "../../net/host-calls";
import { Select } from "../../ui/fields";
import { useLoad } from "../../ui/use-load";
import { LEVEL_NAMES, SchemeRule } from "../lists/scheme-rule";

/** With no `unit`, it is the week `after` another, or else the first. */
export interface SchemeChoice {
  scheme: string;
  level: (typeof LEVELS)[number];
  unit?: string;
  after?: string;
}

export function choiceAfter(place: PlaceInScheme | undefined): SchemeChoice {
  return {
    scheme: place?.scheme ?? "en-year-1",
    level: place?.levels[0]?.level ?? USUAL_LEVEL,
    after: place?.unit,
  };
}

export function weekIn(
  { units, entries, language }: Scheme,
  { scheme, level, unit, after }: SchemeChoice,
) {
  const following = units[units.findIndex(({ name }) => name === after) + 1] ?? units[0];
  const { name, rule } = units.find(({ name }) => name === unit) ?? following ?? {};
  return {
    entries: entries.filter((entry) => entry.unit === name && entry.group === level),
    language,
    rule,
    capitals: "count" as const,
    placeInScheme: { scheme, unit: name, levels: [{ scheme, level }] },
  };
}

interface WeekProps {
  choice: SchemeChoice;
  change(choice: SchemeChoice): void;
}

export function SchemeWeek({ choice, change }: WeekProps): JSX.Element {
  const { scheme, level } = choice;
  const { value: year, placeholder } = useLoad(() => fetchScheme(scheme), scheme);
  if (!year) return placeholder;
  const { entries, rule, placeInScheme } = weekIn(year, choice);
  return (
    <div class="card stack">
      <div class="fields">
        <Select
          label={t`Year`}
          value={scheme}
          options={SCHEMES.map(({ id, name }) => [id, name])}
          change={(scheme) => change({ scheme, level })}
        />
        <Select
          label={t`Week`}
          value={placeInScheme.unit}
          options={year.units.map(({ name }) => name)}
          change={(unit) => change({ ...choice, unit })}
        />
        <Select
          label={t`Level`}
          value={level}
          options={LEVELS.map((each) => [each, LEVEL_NAMES[each] ?? each])}
          change={(level) => change({ ...choice, level })}
        />
      </div>
      <SchemeRule rule={rule} />
      <p class="note" lang="en">
        {entries.map(({ word }) => word).join(" · ")}
      </p>
    </div>
  );
}
