// The rest of the form for homework: for classes and their groups, or for anyone who has its link.

import "./homework.css";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { LIMITS } from "#common/protocol/limits";
import { refusal } from "#common/protocol/refusal";
import { SCHEMES } from "#common/protocol/schemes";
import type { Options } from "#common/protocol/views";
import { plural, t } from "#i18n";
import { goToGame, useToday } from "../../../game/start-game";
import { fetchList } from "../../../net/host-calls";
import { Action } from "../../../ui/action";
import { Check, Select, TextField } from "../../../ui/fields";
import { type Loaded, useLoad } from "../../../ui/use-load";
import { groupsIn, taughtClass } from "../../class/taught-class";
import { refuseUnanswered } from "../../lists/questions";
import { COUNTS, MoreOptions, TaskChoice } from "../choices";
import { choicesOf, excerptOf, listIn, showsWords, wordListIn } from "../draft";
import { keepAndGetWords, yearOfScheme } from "../own-lists";
import { FirstWords, type FormProps } from "../words";
import { keyOf, type WordList } from "./outline";
import { hasSpareToAsk, type Plan, planOf, weeksToSet } from "./plan";
import { listsByGroup, titleFrom } from "./proposals";
import { Schedule } from "./schedule";
import { createOnce, type Outcome, send } from "./send";
import { showsTargets, Targets } from "./targets";
import { Excerpt, Units } from "./units";

/** Loads and caches a value for each key. Until `isFresh`, they are the previous keys' values. */
function useEach<Value>(
  keys: string[],
  load: (key: string) => Promise<Value>,
): Pick<Loaded<Value[]>, "value" | "error" | "placeholder"> & { isFresh: boolean } {
  const known = useRef(new Map<string, Value>()).current;
  const loadOnce = async (key: string): Promise<Value> => {
    const value = known.get(key) ?? (await load(key));
    known.set(key, value);
    return value;
  };
  const asked = JSON.stringify(keys);
  const { value, error, placeholder } = useLoad(
    async () => ({ asked, all: await Promise.all(keys.map(loadOnce)) }),
    asked,
  );
  return { value: value?.all, error, placeholder, isFresh: value?.asked === asked };
}

/** What the form would set as it stands. It `isFresh` once the classes and lists that it names have come. */
function usePlan({ draft, mine }: FormProps): {
  plan: Plan;
  today: string;
  isFresh: boolean;
  trouble?: JSX.Element;
} {
  const { classes: choices = {} } = draft;
  const lists = mine.value?.lists ?? [];
  const ticked = Object.keys(choices).filter((code) => choices[code]?.isOn);
  const classes = useEach(ticked, taughtClass);
  const taught = classes.value ?? [];
  const main = wordListIn(draft);
  const { name, scheme } = main;
  const ofGroups = taught.flatMap((each) => [
    ...(choices[each.code]?.parts?.map(([, choice]) => choice.list) ?? []),
    ...(each.placeInScheme?.levels.map((level) => level.scheme) ?? []),
    ...listsByGroup(name, lists, groupsIn(each)).values(),
  ]);
  const others = scheme ? SCHEMES.map(({ id }) => id) : lists;
  const kept = useEach<WordList>(
    others.filter((each) => each !== keyOf(main) && ofGroups.includes(each)),
    scheme ? yearOfScheme : fetchList,
  );
  const ownToday = useToday();
  const today = taught[0]?.today ?? ownToday;
  return {
    plan: planOf(draft, taught, [main, ...(kept.value ?? [])], today),
    today,
    isFresh: (mine.value !== undefined || ticked.length === 0) && classes.isFresh && kept.isFresh,
    trouble: [classes, kept].find(({ error }) => error)?.placeholder,
  };
}

function Outcomes({ outcomes }: { outcomes: Outcome[] }): JSX.Element {
  const isDone = outcomes.every(({ problem }) => !problem);
  return (
    <div class="stack" role={isDone ? "status" : "alert"}>
      {outcomes.map(({ code, name, wasSet, problem }) => (
        <p key={code} class={problem ? "problem" : "note"}>
          <a href={`/c/${code}`}>{name}</a>:{" "}
          {problem ?? (wasSet ? t`✓ This homework was set already.` : t`✓ Set.`)}
        </p>
      ))}
      {outcomes.some(({ mayPass }) => mayPass) && (
        <p class="small">{t`Press “Set homework” again to finish. Nothing will be set twice.`}</p>
      )}
    </div>
  );
}

export function Homework(props: FormProps): JSX.Element {
  const { draft, update, mine } = props;
  const { plan, today, isFresh, trouble } = usePlan(props);
  const [outcomes, setOutcomes] = useState<Outcome[]>([]);
  const { outline, unit, slots, classes } = plan;
  const entries =
    listIn(draft) && excerptOf(classes.length > 0 ? { ...draft, part: undefined } : draft).entries;
  const { count, ...task } = choicesOf(draft);
  const showWords = showsWords(draft);

  const setForAnyone = async (words: Options): Promise<void> => {
    const title =
      draft.title?.trim() || (entries && (titleFrom(unit ?? outline.name, []) || undefined));
    const options: Options = { ...task, ...words, entries, count, title, format: "homework" };
    goToGame(await createOnce(options));
  };
  const setForClasses = async (words: Options): Promise<void> => {
    const { opens = today, due = opens } = slots[0] ?? {};
    if (due < opens) throw refusal("dueBeforeOpens");
    if (classes.some((each) => hasSpareToAsk(draft, each))) refuseUnanswered();
    // Fix the dates, so that a retry, even tomorrow, sets nothing twice.
    update({ opens: slots[0]?.opens, due: slots[0]?.due ?? null });
    const sent = await send(draft, plan, { ...task, ...words, count, showWords });
    const isSent = ({ code }: Outcome): boolean => sent.some((each) => each.code === code);
    const done = [...outcomes.filter((each) => !each.problem && !isSent(each)), ...sent];
    setOutcomes(done);
    const [only, ...others] = done;
    if (only && !only.problem && !only.wasSet && others.length === 0)
      return location.assign(`/c/${only.code}`);
    if (!sent.some(({ problem }) => problem)) return;
    const unticked = sent.flatMap(({ code, problem }) =>
      problem ? [] : [[code, { ...draft.classes?.[code], isOn: false }]],
    );
    update({ classes: { ...draft.classes, ...Object.fromEntries(unticked) } });
  };
  const set = async (): Promise<void> =>
    (classes.length > 0 ? setForClasses : setForAnyone)(await keepAndGetWords(props));

  const weeks = weeksToSet(classes[0]?.weeks ?? []).length;
  const what =
    weeks > 1 ? plural(weeks, { one: "# week", other: "# weeks" }) : classes[0]?.weeks[0]?.title;
  return (
    <>
      {classes.length > 0 ? <Units {...props} plan={plan} /> : <Excerpt {...props} />}
      {!showsTargets(plan) && slots.length === 1 && <FirstWords {...{ draft, entries }} />}
      <TaskChoice {...props} />
      {mine.value && mine.value.classes.length > 0 && (
        <Targets {...props} plan={plan} mine={mine.value} />
      )}
      {trouble}
      {classes.length > 0 && <Schedule {...props} {...{ plan, today }} />}
      <MoreOptions {...props}>
        {entries ? (
          <Select<number | undefined>
            label={t`How many of these words`}
            value={count}
            options={[[undefined, t`All of them`], ...COUNTS]}
            change={(countFromList) => update({ countFromList })}
          />
        ) : (
          <Select
            label={t`How many words`}
            value={count}
            options={[...COUNTS, [LIMITS.listEntries, t`All of them`]]}
            change={(count) => update({ count })}
          />
        )}
        {classes.length > 0 ? (
          <Check checked={showWords} change={(showWords) => update({ showWords })}>
            {task.prompt === "clue"
              ? t`Pupils can see the answers beforehand`
              : t`Pupils can see the words beforehand`}
          </Check>
        ) : (
          <TextField
            label={t`Title`}
            placeholder={unit ?? outline.name}
            value={draft.title}
            change={(title) => update({ title })}
          />
        )}
      </MoreOptions>
      <div class="stack create">
        {outcomes.length > 0 && <Outcomes outcomes={outcomes} />}
        <div class="row question">
          <Action kind="primary" disabled={!isFresh} run={set}>{t`Set homework`}</Action>
          <p class="small what">
            <b>{what}</b>
            {classes.map(({ taught }) => ` · ${taught.name}`).join("")}
          </p>
        </div>
      </div>
    </>
  );
}
