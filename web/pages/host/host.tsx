import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DEFAULT_CLASS_FORMAT, defaultsFor } from "../../../worker/common/format-defaults";
import { LIMITS } from "../../../worker/common/limits";
import { isPackName, PACKS } from "../../../worker/common/packs";
import type { Belongings } from "../../../worker/common/protocol";
import { startGame } from "../../game/start-game";
import { api } from "../../net/api";
import { Action, toast } from "../../ui/action";
import { Check, Select } from "../../ui/fields";
import { lazy } from "../../ui/lazy";
import { Heading, Page } from "../../ui/page";
import { messageOf } from "../../ui/problem";
import { type Loaded, useLoad } from "../../ui/use-load";
import { FORMAT_NAMES } from "../format-names";
import { canBeDue, type DraftProps, defaultTitle, optionsOf, useDraft } from "./draft";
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

type MineProps = DraftProps & { mine: Loaded<Belongings> };

function Audience({ draft, update, mine }: MineProps): JSX.Element {
  const classes = mine.value?.classes ?? [];
  const choose = (code: string | undefined): void => {
    const fits = !code || defaultsFor(draft.format, true).forClass;
    update({ class: code, format: fits ? draft.format : DEFAULT_CLASS_FORMAT });
  };
  if (classes.length === 0 && !draft.class) {
    return (
      <p class="small">
        Teaching? <a href="/classes">Make a class</a> to keep your pupils’ marks all year.
      </p>
    );
  }
  const options = classes.map(({ code, name }): [string, string] => [code, name]);
  return (
    <Select<string | undefined>
      label="Who is it for?"
      value={draft.class}
      options={[[undefined, "Anyone with the link"], ...options]}
      change={choose}
    />
  );
}

function Labels({ draft, update }: DraftProps): JSX.Element {
  return (
    <div class="fields">
      <div class="field">
        <label for="title">Title, if you like</label>
        <input
          id="title"
          autocomplete="off"
          placeholder={defaultTitle(draft)}
          value={draft.title ?? ""}
          onInput={({ currentTarget }) => update({ title: currentTarget.value })}
        />
      </div>
      {canBeDue(draft) && (
        <div class="field">
          <label for="due">Due date</label>
          <input
            id="due"
            type="date"
            value={draft.due ?? ""}
            onInput={({ currentTarget }) => update({ due: currentTarget.value })}
          />
        </div>
      )}
    </div>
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
