import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "#common/protocol/limits";
import { refusal } from "#common/protocol/refusal";
import { nameKey } from "#common/text/names";
import { fitsIn, tidy } from "#common/text/text";
import { t } from "#i18n";
import { Ask } from "../../ui/ask";
import { Check, Radio } from "../../ui/fields";
import { Fold } from "../../ui/fold";
import { messageOf, toast } from "../../ui/toast";
import { useKept } from "../../ui/use-kept";
import { changeClass, groupsIn, inOrder, type TeacherProps } from "./taught-class";

/** Moves are sent one at a time, so that an older answer cannot overwrite a newer one. */
let moving: Promise<unknown> = Promise.resolve();

function groupName(typed: string): string {
  const [name, limit] = [tidy(typed), LIMITS.nameLength];
  if (!name || !fitsIn(name, limit)) throw refusal("labelLength", { label: "group", limit });
  return name;
}

/** The server stores only each pupil's group, so a group with no pupils exists only here. */
export function Groups(props: TeacherProps): JSX.Element {
  const { taught } = props;
  const [added, setAdded] = useKept<string[]>("groups", [], "for this tab");
  const [wanted, choose] = useKept("group", "");
  // Moves that are shown already, and that the server has yet to confirm.
  const [moves, setMoves] = useState(new Map<number, string>());
  const names = inOrder([
    ...new Map([...added, ...groupsIn(taught)].map((name) => [nameKey(name), name])).values(),
  ]);
  const chosen = names.find((name) => nameKey(name) === nameKey(wanted)) ?? names[0];
  const pupils = taught.pupils.map((pupil) => ({
    ...pupil,
    group: moves.get(pupil.id) ?? pupil.group,
  }));
  const add = (typed: string): void => {
    const name = groupName(typed);
    setAdded((last) => [...last, name]);
    choose(name);
  };
  const rename = async (group: string, typed: string): Promise<void> => {
    const name = groupName(typed);
    await moving;
    if (pupils.some((pupil) => pupil.group === group))
      await changeClass(props, { type: "rename-group", group, name });
    setAdded(names.map((each) => (each === group ? name : each)));
    choose(name);
  };
  const move = (pupil: number, group: string): void => {
    setMoves((last) => new Map(last).set(pupil, group));
    // A group that loses its last pupil stays a choice.
    setAdded(() => names);
    moving = moving
      .then(() => changeClass(props, { type: "move-pupil", pupil, group: group || null }))
      .catch((error) => toast(messageOf(error)))
      .then(() =>
        setMoves((last) => new Map([...last].filter(([id, to]) => id !== pupil || to !== group))),
      );
  };
  return (
    <>
      <p class="small">{t`Homework can be set to a group. Pupils are never told its name, so keep this off the projector.`}</p>
      <Ask key={added.length} name="new group" label={t`New group`} button={t`Add`} submit={add} />
      {chosen && (
        <>
          <fieldset class="row group-choice">
            <legend>{t`Choose a group`}</legend>
            {names.map((name) => (
              <Radio key={name} name="group" checked={name === chosen} choose={() => choose(name)}>
                {`${name} (${pupils.filter(({ group }) => group === name).length})`}
              </Radio>
            ))}
          </fieldset>
          <fieldset class="fields group-pupils">
            <legend>{t`Tick the pupils who are in ${chosen}`}</legend>
            {pupils.map(({ id, name, group }) => (
              <Check
                key={id}
                checked={group === chosen}
                change={(isIn) => move(id, isIn ? chosen : "")}
              >
                <span>
                  {name} {group !== chosen && <span class="small">{group}</span>}
                </span>
              </Check>
            ))}
          </fieldset>
          <Fold name="rename group" summary={t`Rename ${chosen}`}>
            <Ask
              key={chosen}
              name="group name"
              label={t`New name for ${chosen}`}
              button={t`Rename`}
              initial={chosen}
              submit={(typed) => rename(chosen, typed)}
            />
          </Fold>
        </>
      )}
    </>
  );
}
