// Whom the homework is for, and the words that each of them gets.

import type { JSX } from "preact";
import type { Answers } from "#common/lists/choices";
import { SCHEMES } from "#common/protocol/schemes";
import type { Belongings } from "#common/protocol/views";
import { plural, t } from "#i18n";
import { Action } from "../../../ui/action";
import { Check, Radio, Select } from "../../../ui/fields";
import { useKept } from "../../../ui/use-kept";
import { groupsIn, inOrder } from "../../class/taught-class";
import { hasQuestions } from "../../lists/list-draft";
import { LineQuestions, Questions } from "../../lists/questions";
import { LEVEL_NAMES } from "../../lists/scheme-rule";
import { type DraftProps, listIn } from "../draft";
import { type ClassChoice, choiceFor, type GroupChoice, withChoice } from "./form";
import { keyOf } from "./outline";
import type { Recipient } from "./parts";
import { type ClassPlan, hasSpareToAsk, type Plan, type Target } from "./plan";

interface TargetsProps extends DraftProps {
  mine: Belongings;
  plan: Plan;
}

interface TargetProps extends TargetsProps {
  className: string;
  classPlan: ClassPlan;
  target: Target;
  choice: GroupChoice;
  choose(choice: GroupChoice): void;
}

/** `whose` is the group's name or, for a whole class, the class's. */
type MenusProps = TargetProps & { whose: string };

function OtherWords({ target, whose, choice, choose, mine, plan }: MenusProps): JSX.Element {
  const { outline, unit } = target;
  const menu = (
    key: "unit" | "part",
    label: string,
    names: string[],
    value?: string,
  ): JSX.Element | false =>
    names.length > 0 && (
      <Select<string | undefined>
        {...{ label, value }}
        options={[[undefined, t`As above`], ["", t`All of them`], ...names]}
        change={(chosen) => choose({ ...choice, [key]: chosen })}
      />
    );
  return (
    <div class="fields">
      <Select
        label={t`List for ${whose}`}
        value={outline.name === plan.outline.name ? "" : outline.name}
        options={[["", t`As above`], ...inOrder(mine.lists)]}
        change={(list) => choose({ isOn: choice.isOn, list: list || plan.outline.name })}
      />
      {menu("unit", t`Week for ${whose}`, outline.units, unit)}
      {menu("part", t`Part for ${whose}`, outline.parts, choice.part)}
    </div>
  );
}

/** A group's level in the scheme. */
function Level({ target, className, choice, choose, ...props }: MenusProps): JSX.Element {
  return (
    <fieldset class="row level" aria-label={t`Level for ${props.whose}`}>
      {Object.entries(LEVEL_NAMES).map(([part, text]) => (
        <Radio
          key={part}
          name={`level ${className} ${target.group}`}
          checked={target.parts?.includes(part)}
          choose={() => choose({ ...choice, part })}
        >
          {text}
        </Radio>
      ))}
    </fieldset>
  );
}

function OtherYear({ target, choice, choose, ...props }: MenusProps): JSX.Element {
  return (
    <div class="fields">
      <Select
        label={t`Year for ${props.whose}`}
        value={keyOf(target.outline)}
        options={SCHEMES.map(({ id, name }) => [id, name])}
        change={(list) => choose({ ...choice, list })}
      />
    </div>
  );
}

function TargetLine(props: TargetProps): JSX.Element {
  const { draft, plan, classPlan, className, target, choice, choose } = props;
  const { name, scheme } = target.outline;
  const [isOpen, setOpen] = useKept(`words of ${className} ${target.group}`, false);
  const whose = classPlan.isByGroup ? target.group || t`Everyone else` : className;
  const menus = { ...props, whose };
  const { entries } =
    classPlan.weeks[0]?.parts.find(({ group = "" }) => group === target.group) ?? {};
  const showsWords = !draft.hidden && plan.slots.length <= 1;
  const [Other, action, label] = scheme
    ? [OtherYear, t`Another year`, `${t`Another year`}: ${whose}`]
    : [OtherWords, t`Other words`, t`Other words for ${menus.whose}`];
  const from = [name !== plan.outline.name && name, target.unit, !scheme && choice.part];
  return (
    <li class="target">
      {classPlan.isByGroup && (
        <Check checked={target.isOn} change={(isOn) => choose({ ...choice, isOn })}>
          <span>
            <strong>{whose}</strong>{" "}
            <span class="small whole">
              {plural(target.pupils, { one: "# pupil", other: "# pupils" })}
            </span>
          </span>
        </Check>
      )}
      {entries && scheme && <Level {...menus} />}
      {entries && (
        <div class="row words">
          <p class={entries.length > 0 ? "small" : "problem"}>
            <b>
              {from.map((each) => each && `${each} · `)}
              {plural(entries.length, { one: "# word", other: "# words" })}
            </b>{" "}
            <span translate={false}>
              {showsWords && entries.map(({ word }) => word).join(" · ")}
            </span>
          </p>
          <Action kind="quiet" label={isOpen ? undefined : label} run={() => setOpen(!isOpen)}>
            {isOpen ? t`Close` : action}
          </Action>
        </div>
      )}
      {!entries && !target.group && (
        <p class="warning small">{t`These pupils will get no homework.`}</p>
      )}
      {entries && isOpen && <Other {...menus} />}
    </li>
  );
}

/** Whether classes or groups may get different words, in which case each is shown with its own. */
export function showsTargets({ outline, classes }: Plan): boolean {
  const differs = ({ isByGroup, targets }: ClassPlan): boolean =>
    isByGroup ||
    outline.parts.length > 0 ||
    targets.some((target) => target.outline !== outline || target.unit !== undefined);
  return outline.rows.length > 0 && (classes.length > 1 || classes.some(differs));
}

interface SpareProps {
  plan: ClassPlan;
  isAsked: boolean;
  answer(answers: Answers<Recipient>): void;
}

function SpareParts({ plan: { taught, spare }, isAsked, answer }: SpareProps): JSX.Element {
  const questions = spare.map(({ part, to: [to = "all"] }) => ({
    text: part,
    answer: to,
    likely: "all" as const,
  }));
  const standing = questions.map(({ text, answer }): [string, Recipient] => [text, answer]);
  const lines = (
    <LineQuestions<Recipient>
      legend={t`${taught.name} has no group with these names. Who gets their words?`}
      questions={questions}
      answers={[
        ["all", t`Everyone`],
        ...groupsIn(taught).map((group): [Recipient, string] => [`group:${group}`, group]),
        ["nobody", t`Nobody`],
      ]}
      choose={answer}
    />
  );
  return isAsked ? <Questions accept={() => answer(standing)}>{lines}</Questions> : lines;
}

export function Targets(props: TargetsProps): JSX.Element {
  const { draft, update, mine, plan: whole } = props;
  const [{ classes }, list] = [draft, listIn(draft)];
  const hasWords = whole.outline.rows.length > 0;
  const lineFor = ({ code, name }: Belongings["classes"][number]): JSX.Element => {
    const ofClass = classes?.[code] ?? {};
    const change = (choice: ClassChoice): void =>
      update({ classes: { ...classes, [code]: choice } });
    const plan = ofClass.isOn
      ? whole.classes.find(({ taught }) => taught.code === code)
      : undefined;
    return (
      <li key={code}>
        <div class="row spread">
          <Check checked={Boolean(ofClass.isOn)} change={(isOn) => change({ ...ofClass, isOn })}>
            <strong>{name}</strong>
          </Check>
          {plan && hasWords && groupsIn(plan.taught).length > 0 && (
            <Check
              checked={plan.isByGroup}
              change={(isByGroup) => change({ ...ofClass, isByGroup })}
            >{t`Group by group`}</Check>
          )}
        </div>
        <ul>
          {showsTargets(whole) &&
            plan?.targets.map((target) => (
              <TargetLine
                key={target.group}
                {...props}
                target={target}
                classPlan={plan}
                className={name}
                choice={choiceFor(ofClass, target.group)}
                choose={(choice) => change(withChoice(ofClass, target.group, choice))}
              />
            ))}
        </ul>
        {plan && list && !hasQuestions(list) && (
          <SpareParts
            plan={plan}
            isAsked={hasSpareToAsk(draft, plan)}
            answer={(answers) =>
              change({ ...ofClass, spare: [...new Map([...(ofClass.spare ?? []), ...answers])] })
            }
          />
        )}
      </li>
    );
  };
  return (
    <fieldset class="targets">
      <legend>{t`Who is it for?`}</legend>
      <ul class="card">{mine.classes.map(lineFor)}</ul>
      {!Object.values(classes ?? {}).some((each) => each?.isOn) && (
        <p class="warning">{t`Choose a class, or this homework will not be in its marks.`}</p>
      )}
    </fieldset>
  );
}
