import type { JSX } from "preact";
import { defaultsFor } from "../../../worker/common/format-defaults";
import { LIMITS } from "../../../worker/common/limits";
import { startGame } from "../../game/start-game";
import { api } from "../../net/api";
import { Action } from "../../ui/action";
import { Check, Select } from "../../ui/fields";
import { Heading, Page } from "../../ui/page";
import { useLoad } from "../../ui/use-load";
import { FORMAT_NAMES } from "../format-names";
import { Audience, Labels } from "./audience";
import {
  ALL_WORDS,
  accentsIn,
  countOf,
  type DraftProps,
  isOwnPace,
  optionsOf,
  useDraft,
} from "./draft";
import { ownLists, Words } from "./words";
import "../../ui/cards.css";
import "./host.css";

function Formats({ draft, update }: DraftProps): JSX.Element {
  return (
    <fieldset class="choices">
      <legend>How will you play?</legend>
      {Object.values(FORMAT_NAMES)
        .filter(({ format }) => !draft.class || defaultsFor(format, true).forClass)
        .map(({ format, name, about }) => (
          <label key={format} class="card">
            <input
              type="radio"
              name="format"
              checked={draft.format === format}
              onChange={() => update({ format })}
            />
            <strong>{name}</strong>
            <span class="small">{about}</span>
          </label>
        ))}
    </fieldset>
  );
}

function Settings({ draft, update }: DraftProps): JSX.Element {
  const own = draft.source === "own";
  const defaults = defaultsFor(draft.format, !own);
  const numbered = (numbers: number[]): [number, string][] =>
    numbers.map((number) => [number, `${number}`]);
  const upTo = (last: number): [number, string][] =>
    numbered(Array.from({ length: last }, (_, at) => at + 1));
  const counts = numbered([3, 5, 10, 15, 20, 30, 40]);
  if (own) counts.push([ALL_WORDS, "All of them"]);
  if (!isOwnPace(draft)) counts.push([0, "No end"]);
  return (
    <div class="fields">
      {defaults.teams && (
        <Select
          label="How many teams"
          value={draft.teams ?? defaults.teams}
          options={upTo(LIMITS.teams)}
          change={(teams) => update({ teams })}
        />
      )}
      <Select
        label="How many words"
        value={countOf(draft)}
        options={counts}
        change={(count) => update({ count })}
      />
      <Select
        label="Rules"
        value={draft.rules ?? defaults.rules}
        options={[
          ["forgiving", "Forgiving: slips are free"],
          ["classic", "Classic: slips are misses"],
        ]}
        change={(rules) => update({ rules })}
      />
      <Select
        label="Misses allowed"
        value={draft.maxGuesses ?? defaults.maxGuesses}
        options={upTo(LIMITS.misses)}
        change={(maxGuesses) => update({ maxGuesses })}
      />
      <Select
        label="Picture"
        value={draft.picture ?? defaults.picture}
        options={[
          ["gallows", "Gallows"],
          ["balloons", "Balloons"],
        ]}
        change={(picture) => update({ picture })}
      />
      <Check checked={draft.shuffle ?? defaults.shuffle} change={(shuffle) => update({ shuffle })}>
        Shuffle the words
      </Check>
      {accentsIn(draft) && (
        <Check
          checked={draft.accents === "count"}
          change={(counts) => update({ accents: counts ? "count" : undefined })}
        >
          Accents count: {accentsIn(draft)[0]} has its own key
        </Check>
      )}
      {(draft.rules ?? defaults.rules) === "forgiving" && (
        <Check checked={draft.hints ?? true} change={(hints) => update({ hints })}>
          Allow “Show a letter”
        </Check>
      )}
    </div>
  );
}

export function Host(): JSX.Element {
  const props = { ...useDraft(), mine: useLoad(() => api("get", "/browser")) };
  const create = async (): Promise<void> => {
    const words = props.draft.lists.length > 0 ? await (await ownLists()).keepAndPlay(props) : {};
    await startGame({ ...optionsOf(props.draft), ...words });
  };
  return (
    <Page title="Host a game">
      <section class="sheet">
        <Heading>Host a game</Heading>
        <Audience {...props} />
        <Formats {...props} />
        <Words {...props} />
        <Settings {...props} />
        <Labels {...props} />
        <div class="row question">
          <Action kind="primary" run={create}>
            Create the game
          </Action>
        </div>
      </section>
    </Page>
  );
}
