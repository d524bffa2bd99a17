import type { JSX } from "preact";
import { t } from "#i18n";
import { defaultsFor, usualMisses } from "../../../worker/common/format-defaults";
import { LIMITS } from "../../../worker/common/limits";
import { createGame, goToGame } from "../../game/start-game";
import { api } from "../../net/api";
import { sendOnce } from "../../net/send-once";
import { Action } from "../../ui/action";
import { Check, Select } from "../../ui/fields";
import { lazy } from "../../ui/lazy";
import { Heading, Page } from "../../ui/page";
import { useLoad } from "../../ui/use-load";
import { FORMAT_NAMES } from "../format-names";
import { Audience, ClassOffer, Labels } from "./audience";
import {
  ALL_WORDS,
  accentsIn,
  countOf,
  type DraftProps,
  isOwnPace,
  listIn,
  optionsOf,
  rulesOf,
  useDraft,
} from "./draft";
import { FORMATS } from "./formats";
import { Task } from "./task";
import { ownLists, Words } from "./words";
import "../../ui/cards.css";
import "./host.css";

const FirstWords = lazy("FirstWords", ownLists);

function Formats({ draft, update }: DraftProps): JSX.Element {
  return (
    <fieldset class="choices">
      <legend>{t`How will you play?`}</legend>
      {Object.values(FORMATS).map(({ format, about }) => (
        <label key={format} class="card">
          <input
            type="radio"
            name="format"
            checked={draft.format === format}
            onChange={() => update({ format })}
          />
          <strong>{FORMAT_NAMES[format]}</strong>
          <span class="small">{about}</span>
        </label>
      ))}
      <p class="small" aria-hidden="true">
        {FORMATS[draft.format].about}
      </p>
    </fieldset>
  );
}

function Settings({ draft, update }: DraftProps): JSX.Element {
  const own = draft.source === "own";
  const defaults = defaultsFor(draft.format, !own);
  const rules = rulesOf(draft);
  const teams = defaults.teams && (draft.teams ?? defaults.teams);
  const numbered = (numbers: number[]): [number, string][] =>
    numbers.map((number) => [number, `${number}`]);
  const upTo = (last: number): [number, string][] =>
    numbered(Array.from({ length: last }, (_, at) => at + 1));
  const counts = numbered([3, 5, 10, 15, 20, 30, 40]);
  if (own) counts.push([ALL_WORDS, t`All of them`]);
  if (!isOwnPace(draft)) counts.push([0, t`No end`]);
  return (
    <>
      <div class="fields short">
        {teams && (
          <Select
            label={t`How many teams`}
            value={teams}
            options={upTo(LIMITS.teams)}
            change={(teams) => update({ teams })}
          />
        )}
        <Select
          label={t`How many words`}
          value={countOf(draft)}
          options={counts}
          change={(count) => update({ count })}
        />
        <Labels {...{ draft, update }} />
      </div>
      <details
        open={draft.showsMore}
        onToggle={({ currentTarget }) => update({ showsMore: currentTarget.open })}
      >
        <summary>{t`More options`}</summary>
        <div class="fields">
          {rules !== "spelling" && (
            <Select
              label={t`Rules`}
              value={rules}
              options={[
                ["forgiving", t`Forgiving: slips are free`],
                ["classic", t`Classic: slips are misses`],
              ]}
              change={(rules) => update({ rules })}
            />
          )}
          <Select
            label={t`Misses to lose`}
            value={draft.maxGuesses ?? usualMisses(rules, teams)}
            options={upTo(LIMITS.misses)}
            change={(maxGuesses) => update({ maxGuesses })}
          />
          <Select
            label={t`Picture`}
            value={draft.picture ?? defaults.picture}
            options={[
              ["gallows", t`Gallows`],
              ["balloons", t`Balloons`],
            ]}
            change={(picture) => update({ picture })}
          />
          <Check
            checked={draft.shuffle ?? defaults.shuffle}
            change={(shuffle) => update({ shuffle })}
          >{t`Shuffle the words`}</Check>
          {accentsIn(draft) && (
            <Check
              checked={draft.accents ? draft.accents === "count" : rules === "spelling"}
              change={(counts) => update({ accents: counts ? "count" : "ignore" })}
            >{t`Accents count: ${accentsIn(draft)[0]} has its own key`}</Check>
          )}
          {rules === "forgiving" && (
            <Check
              checked={draft.hints ?? true}
              change={(hints) => update({ hints })}
            >{t`Allow “Show a letter”`}</Check>
          )}
        </div>
      </details>
    </>
  );
}

export function Host(): JSX.Element {
  const props = { ...useDraft(), mine: useLoad(() => api("get", "/browser")) };
  const list = props.draft.source === "own" ? listIn(props.draft) : undefined;
  const create = async (): Promise<void> => {
    const words = props.draft.lists.length > 0 ? await (await ownLists()).keepAndPlay(props) : {};
    const options = { ...optionsOf(props.draft), ...words };
    const game = await sendOnce(options, (id) => createGame({ ...options, id }));
    // Back must not put the answers on the projector.
    if (props.draft.source === "own" && FORMATS[props.draft.format].isProjected)
      props.update({ hidden: true });
    goToGame(game);
  };
  return (
    <Page title={t`Host a game`}>
      <section class="sheet hosting">
        <Heading>{t`Host a game`}</Heading>
        <Audience {...props} />
        <Formats {...props} />
        <Task {...props} />
        <Words {...props} />
        <Settings {...props} />
        <div class="row question create">
          <Action kind="primary" run={create}>{t`Create the game`}</Action>
          {list && list.table.rows.length > 0 && (
            <FirstWords list={list} isHidden={props.draft.hidden} />
          )}
        </div>
        {props.mine.value?.classes.length === 0 && !props.draft.class && <ClassOffer />}
      </section>
    </Page>
  );
}
