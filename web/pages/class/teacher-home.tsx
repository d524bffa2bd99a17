import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { plural, t } from "#i18n";
import { Picking } from "../../game/class/roll";
import { JoinCode } from "../../game/panels/invitation";
import { classApi, fetchBelongings } from "../../net/api";
import { unlessGone } from "../../net/host-calls";
import { Ask } from "../../ui/ask";
import { Confirm } from "../../ui/confirm";
import { Heading } from "../../ui/page";
import { useLoad } from "../../ui/use-load";
import { KeyOffer } from "../key-hints";
import { Colleagues, isOwner } from "./colleagues";
import { Pupils } from "./pupils";
import { changeClass, type TeacherProps } from "./taught-class";
import { Work } from "./work";

export { Cards } from "./cards";
export { JoinTeachers } from "./join-teachers";

/** The class's code and link. It starts folded if most have signed in, but never folds itself. */
function WayIn({ taught, show }: TeacherProps): JSX.Element {
  const { code, pupils, pickingFor } = taught;
  const [isOpen] = useState(
    pickingFor > 0 || pupils.filter(({ isFree }) => isFree).length * 2 >= pupils.length,
  );
  return (
    <details class="card way-in" open={isOpen}>
      <summary>
        <h2>{t`Get the class in`}</h2>
      </summary>
      <div class="stack">
        <JoinCode code={code} path={`/c/${code}`} label={t`Link to this class`} />
        <p class="small">{t`The link lasts all year. Pupils sign in with their cards, or pick their names while you let them.`}</p>
        <Picking taught={taught} show={show} />
      </div>
    </details>
  );
}

/** It may be projected: personal codes and marks are on pages of their own, and groups behind a button. */
export function TeacherHome(props: TeacherProps): JSX.Element {
  const { taught } = props;
  const { code, name, pupils, games } = taught;
  const { value: mine } = useLoad(fetchBelongings);
  const remove = async (): Promise<void> => {
    await classApi.$delete({ param: { code } }).catch(unlessGone);
    location.replace("/classes");
  };
  return (
    <section class="sheet">
      <Heading>{name}</Heading>
      <div class="row">
        <a class="button primary" href={`/set?class=${code}`}>{t`Set homework`}</a>
        <a class="button primary" href={`/host?class=${code}`}>{t`Host a game`}</a>
        <a class="button" href={`/c/${code}/marks`}>{t`Marks`}</a>
        <a class="button" href={`/c/${code}/cards`}>{t`Sign-in cards`}</a>
      </div>
      <Work {...props} />
      <WayIn {...props} />
      <KeyOffer mine={mine} />
      <Pupils {...props} />
      <Colleagues {...props} />
      <section class="card stack">
        <Ask
          name="class name"
          label={t`Name of the class`}
          button={t`Rename`}
          initial={name}
          submit={(name) => changeClass(props, { type: "rename", name })}
        />
        {isOwner(taught) && (
          <Confirm
            question={t`${name}, its ${plural(pupils.length, { one: "# pupil", other: "# pupils" })}, its ${plural(games.length, { one: "# game", other: "# games" })} and all its marks go for good. Saved files stay.`}
            answer={t`Delete it`}
            run={remove}
          >{t`Delete the class`}</Confirm>
        )}
      </section>
    </section>
  );
}
