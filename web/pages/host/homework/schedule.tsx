// When the homework opens and is due: once, or week by week.

import type { JSX } from "preact";
import type { ClassGame } from "#common/protocol/class-views";
import { plural, t } from "#i18n";
import { Action } from "../../../ui/action";
import { DateField, TextField } from "../../../ui/fields";
import { Fold } from "../../../ui/fold";
import { someOf, weekdayOf } from "../../../ui/wording";
import type { DraftProps } from "../draft";
import type { Plan, Slot } from "./plan";

type ScheduleProps = DraftProps & { plan: Plan; today: string };

function Weeks({ draft, update, plan: { slots, classes } }: ScheduleProps): JSX.Element {
  const holidays = draft.holidays ?? [];
  const lineFor = ({ unit, place, opens = "", due }: Slot, week: number): JSX.Element => {
    const weeks = classes.flatMap(({ weeks }) => weeks[place ?? -1] ?? []);
    // Classes that get the same words share a line.
    const parts = new Map(
      weeks
        .flatMap(({ parts }) => parts)
        .map(({ group, entries }) => {
          const words = draft.hidden ? "" : entries.map(({ word }) => word).join(" · ");
          return [`${group} ${words}`, { group, words, count: entries.length }];
        }),
    );
    const lacksWords = weeks.some(({ parts }) => parts.some(({ entries }) => entries.length === 0));
    const [date, action] = [weekdayOf(opens), unit ? t`Skip this week` : t`Do not skip`];
    return (
      <li key={week} class={unit ? undefined : "holiday"}>
        <div>
          <strong>{unit ? (weeks[0]?.title ?? unit) : t`Holiday`}</strong>
          <p class="small">{unit && due ? `${date} · ${t`due ${weekdayOf(due)}`}` : date}</p>
          {lacksWords && (
            <p class="problem small">{t`Some pupils have no words this week, and will get no homework.`}</p>
          )}
        </div>
        <Action
          kind="quiet"
          label={`${action}: ${date}`}
          run={() =>
            update({
              holidays: unit ? [...holidays, week] : holidays.filter((other) => other !== week),
            })
          }
        >
          {action}
        </Action>
        {[...parts].map(([key, { group, words, count }]) => (
          <p key={key} class="week-words">
            <b class="small">
              {[group, plural(count, { one: "# word", other: "# words" })]
                .filter(Boolean)
                .join(" · ")}
            </b>{" "}
            <span translate={false}>{words}</span>
          </p>
        ))}
      </li>
    );
  };
  return (
    <div class="card">
      <ol class="lines roomy">{slots.map(lineFor)}</ol>
    </div>
  );
}

export function Schedule(props: ScheduleProps): JSX.Element {
  const { draft, update, plan, today } = props;
  const { unit, slots, classes } = plan;
  const isWeekly = draft.isWeekly && unit;
  const { opens = today, due } = slots[0] ?? {};
  const dates = [opens !== today && t`opens ${weekdayOf(opens)}`, due && t`due ${weekdayOf(due)}`];
  const summary = (
    <>
      {t`Title and dates`} <span class="small">{dates.filter(Boolean).join(" · ")}</span>
    </>
  );
  return (
    <>
      <Fold name="dates" summary={summary} isNeeded={Boolean(isWeekly)}>
        <div class="fields">
          {!isWeekly && (
            <TextField
              label={t`Title`}
              placeholder={classes[0]?.weeks[0]?.title}
              value={draft.title}
              change={(title) => update({ title })}
            />
          )}
          <DateField
            label={isWeekly ? t`First week opens` : t`Opens`}
            value={opens}
            change={(opens) => update({ opens, due: due ?? null })}
          />
          <DateField
            label={isWeekly ? t`First week is due` : t`Due date`}
            value={due}
            change={(due) => update({ due: due ?? null })}
          />
        </div>
      </Fold>
      {due && due < today && (
        <p class="warning">{t`That day has passed, so all the work will be late.`}</p>
      )}
      {due && today <= due && due < opens && (
        <p class="warning">{t`Homework cannot be due before it opens.`}</p>
      )}
      {classes.map(({ taught: { code, name, games }, weeks }) => {
        const twins = weeks.flatMap(({ title, opens = today, due = opens, parts }) => {
          const overlaps = (game: ClassGame): boolean =>
            (game.opens ?? today) <= due && (game.due ?? due) >= opens;
          const alike = games.filter(
            (game) => game.state === "open" && game.title === title && overlaps(game),
          );
          // A group that was forgotten is only added.
          const isHad = ({ group }: { group?: string }): boolean =>
            alike.some((game) => !group || !game.group || game.group === group);
          return alike.length > 0 && parts.every(isHad) ? title : [];
        });
        return (
          twins.length > 0 && (
            <p
              key={code}
              class="warning"
            >{t`${name} has this homework already: ${someOf(twins, 3)}`}</p>
          )
        );
      })}
      {isWeekly && <Weeks {...props} />}
    </>
  );
}
