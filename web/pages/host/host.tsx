import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { defaultsFor } from "../../../worker/common/format-defaults";
import { LIMITS } from "../../../worker/common/limits";
import { isPackName, PACKS } from "../../../worker/common/packs";
import { startGame } from "../../game/start-game";
import { api } from "../../net/api";
import { Action, toast } from "../../ui/action";
import { Check, Select } from "../../ui/fields";
import { lazy } from "../../ui/lazy";
import { Heading, Page } from "../../ui/page";
import { messageOf } from "../../ui/problem";
import { useLoad } from "../../ui/use-load";
import { FORMAT_NAMES } from "../format-names";
import { Audience, Labels, type MineProps } from "./audience";
import { type DraftProps, optionsOf, useDraft } from "./draft";
import "../../ui/cards.css";
import "./host.css";

const ListEditor = lazy("ListEditor", () => import("./list-editor"));

const SAVED = "saved:";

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

function Words({ draft, update, mine }: MineProps): JSX.Element {
  const saved = mine.value?.lists ?? [];
  const [listsOpened, setListsOpened] = useState(0);
  const choose = (choice: string): void => {
    if (choice === "default" || isPackName(choice)) update({ source: choice });
    else if (choice === "own") update({ source: "own", listName: "" });
    else {
      const listName = choice.slice(SAVED.length);
      api("get", "/lists/:name", { param: { name: listName } }).then(
        (list) => {
          update({ source: "own", list, listName });
          setListsOpened(listsOpened + 1);
        },
        (error) => toast(messageOf(error)),
      );
    }
  };
  const isSaved = draft.source === "own" && saved.includes(draft.listName);
  const options: [string, string][] = [
    ["default", "Everyday words"],
    ["own", "My own words…"],
    ...saved.map((name): [string, string] => [SAVED + name, `My list: ${name}`]),
    ...Object.entries(PACKS).map(([name, { title }]): [string, string] => [
      name,
      `${title}, with clues`,
    ]),
  ];
  return (
    <>
      <Select
        label="Words"
        value={isSaved ? SAVED + draft.listName : draft.source}
        options={options}
        change={choose}
      />
      {draft.source === "own" && (
        <ListEditor
          key={listsOpened}
          draft={draft}
          update={update}
          saved={saved}
          savedChanged={mine.reload}
        />
      )}
    </>
  );
}

function Settings({ draft, update }: DraftProps): JSX.Element {
  const own = draft.source === "own";
  const defaults = defaultsFor(draft.format, !own);
  const misses = Array.from({ length: LIMITS.misses }, (_, at): [number, string] => [
    at + 1,
    `${at + 1}`,
  ]);
  const counts = [5, 10, 15, 20, 30, 40].map((count): [number | undefined, string] => [
    count,
    `${count}`,
  ]);
  return (
    <div class="fields">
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
        options={misses}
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
      {defaults.count !== null && (
        <Select
          label="How many words"
          value={draft.count ?? defaults.count}
          options={own ? [[undefined, "All of them"], ...counts] : counts}
          change={(count) => update({ count })}
        />
      )}
      <Check checked={draft.shuffle ?? defaults.shuffle} change={(shuffle) => update({ shuffle })}>
        Shuffle the words
      </Check>
    </div>
  );
}

export function Host(): JSX.Element {
  const props = { ...useDraft(), mine: useLoad(() => api("get", "/browser")) };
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
          <Action kind="primary" run={() => startGame(optionsOf(props.draft))}>
            Create the game
          </Action>
        </div>
      </section>
    </Page>
  );
}
