import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { plural, t } from "#i18n";
import type { ClassGame } from "../../../worker/common/class-protocol";
import { isSpelling } from "../../../worker/common/marks";
import { Picking } from "../../game/class/roll";
import { JoinCode } from "../../game/panels/invitation";
import { api } from "../../net/api";
import { Action } from "../../ui/action";
import { Ask } from "../../ui/ask";
import { Confirm } from "../../ui/confirm";
import { Heading } from "../../ui/page";
import { useLoad } from "../../ui/use-load";
import { dateOf, dayOf, timeOf } from "../../ui/wording";
import { FORMAT_NAMES } from "../format-names";
import { KeyOffer } from "../key-offer";
import { titleOf } from "./game-title";
import { changeClass, Pupils, type TeacherProps } from "./pupils";

export { Cards } from "./cards";

const GAMES_SHOWN = 6;
const STATES = {
  ended: t({ message: "ended", context: "game" }),
  expired: t({ message: "expired", context: "game" }),
};

function GameLine({ game, taught, show }: TeacherProps & { game: ClassGame }): JSX.Element {
  const { code, format, due, createdAt, state } = game;
  const title = titleOf(game);
  const remove = async (): Promise<void> => {
    await api("delete", "/classes/:code/games/:game", { param: { code: taught.code, game: code } });
    show({ ...taught, games: taught.games.filter((other) => other.code !== code) });
  };
  const details = [
    title !== FORMAT_NAMES[format] && FORMAT_NAMES[format],
    isSpelling(game) && t`Spelling`,
    `${dayOf(createdAt)}, ${timeOf(createdAt)}`,
    due && t`due ${dateOf(due)}`,
    state !== "open" && STATES[state],
  ];
  return (
    <li>
      <div>
        {state === "expired" ? title : <a href={`/s/${code}`}>{title}</a>}
        <p class="small">{details.filter(Boolean).join(" · ")}</p>
      </div>
      <Confirm
        label={t`Delete ${title}`}
        question={t`${title} and its column of the marks go for good.`}
        answer={t`Delete it`}
        run={remove}
      >{t`Delete`}</Confirm>
    </li>
  );
}

function Games(props: TeacherProps): JSX.Element {
  const [all, setAll] = useState(false);
  const games = [...props.taught.games].reverse();
  return (
    <section class="card stack">
      <h2>{t`Games`}</h2>
      {games.length === 0 && <p>{t`None yet.`}</p>}
      <ul class="lines roomy">
        {games.slice(0, all ? undefined : GAMES_SHOWN).map((game) => (
          <GameLine key={game.code} {...props} game={game} />
        ))}
      </ul>
      {!all && games.length > GAMES_SHOWN && (
        <Action kind="quiet" run={() => setAll(true)}>{t`Show all ${games.length}`}</Action>
      )}
    </section>
  );
}

/** It may be projected: personal codes and marks are on pages of their own. */
export function TeacherHome(props: TeacherProps): JSX.Element {
  const { taught, show } = props;
  const { code, name, pupils, games } = taught;
  const { value: mine } = useLoad(() => api("get", "/browser"));
  const remove = async (): Promise<void> => {
    await api("delete", "/classes/:code", { param: { code } });
    location.replace("/classes");
  };
  return (
    <section class="sheet">
      <Heading>{name}</Heading>
      <div class="row">
        <a class="button primary" href={`/host?class=${code}`}>{t`Host a game`}</a>
        <a class="button" href={`/c/${code}/marks`}>{t`Marks`}</a>
        <a class="button" href={`/c/${code}/cards`}>{t`Sign-in cards`}</a>
      </div>
      <section class="card stack">
        <h2>{t`Get the class in`}</h2>
        <JoinCode code={code} path={`/c/${code}`} label={t`Link to this class`} />
        <p class="small">{t`The link lasts all year. Pupils sign in with their cards, or pick their names while you let them.`}</p>
        <Picking taught={taught} show={show} />
      </section>
      {games.length === 0 && <KeyOffer mine={mine} />}
      <Games {...props} />
      <Pupils {...props} />
      <section class="card stack">
        <Ask
          label={t`Name of the class`}
          button={t`Rename`}
          field={{ defaultValue: name }}
          keptAs="class name"
          submit={(name) => changeClass(props, { type: "rename", name })}
        />
        <Confirm
          question={t`${name}, its ${plural(pupils.length, { one: "# pupil", other: "# pupils" })}, its ${plural(games.length, { one: "# game", other: "# games" })} and all its marks go for good. Saved files stay.`}
          answer={t`Delete it`}
          run={remove}
        >{t`Delete the class`}</Confirm>
      </section>
    </section>
  );
}
