import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { LANGUAGES, languageName } from "../../../worker/common/languages";
import { LIMITS } from "../../../worker/common/limits";
import { readList } from "../../../worker/common/lists/read";
import type { SavedList } from "../../../worker/common/protocol";
import { reason } from "../../../worker/common/refusal";
import { caseless, tidy } from "../../../worker/common/text";
import { UserError } from "../../../worker/common/user-error";
import { api } from "../../net/api";
import { toast } from "../../ui/action";
import { Ask } from "../../ui/ask";
import { Confirm } from "../../ui/confirm";
import { Check, Select } from "../../ui/fields";
import { counted } from "../../ui/wording";
import type { DraftProps } from "./draft";
import { ListPreview } from "./list-preview";

interface EditorProps extends DraftProps {
  saved: string[];
  savedChanged(): void;
}

const EXAMPLE = "otter - swims and eats fish\nbadger\nice cream";

function Keeping({ draft, update, saved, savedChanged }: EditorProps): JSX.Element {
  const { list, listName } = draft;
  const keep = async (typed: string): Promise<void> => {
    const wanted = tidy(typed);
    if (!wanted) throw new UserError("Give the list a name.");
    const other = saved.find((name) => name !== listName && caseless(name) === caseless(wanted));
    if (other) throw new UserError(`You have a list called ${other}. Choose another name.`);
    const { name } = await api("put", "/lists/:name", { param: { name: wanted }, json: list });
    update({ listName: name });
    savedChanged();
    toast(`${name} is kept for this browser.`);
  };
  const remove = async (): Promise<void> => {
    await api("delete", "/lists/:name", { param: { name: listName } });
    update({ listName: "" });
    savedChanged();
  };
  return (
    <>
      <Ask
        label="Name the list, to keep it for next time"
        button="Keep"
        field={{ defaultValue: listName }}
        submit={keep}
      />
      {saved.includes(listName) && (
        <Confirm
          question={`Delete ${listName}? Games made from it go on.`}
          answer="Delete it"
          run={remove}
        >
          Delete this list
        </Confirm>
      )}
    </>
  );
}

export function ListEditor(props: EditorProps): JSX.Element {
  const { draft, update } = props;
  const { list, hidden } = draft;
  const read = useMemo(() => readList(list.words, list), [list]);
  const edit = (change: Partial<SavedList>): void => update({ list: { ...list, ...change } });
  const openFile = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    if (file.size > LIMITS.listBytes)
      toast(reason("listTooLarge", { limit: LIMITS.listBytes }).message);
    else edit({ words: await file.text(), reading: undefined });
    input.value = "";
  };
  const empty = list.words.trim() === "";
  return (
    <div class="card stack">
      {!hidden && (
        <div class="field">
          <label for="words">Paste or type your words, with or without clues</label>
          <textarea
            id="words"
            rows={7}
            placeholder={EXAMPLE}
            autocapitalize="none"
            value={list.words}
            onInput={({ currentTarget: { value } }) =>
              edit({ words: value, reading: value ? list.reading : undefined })
            }
          />
        </div>
      )}
      <div class="fields">
        <div class="field">
          <label for="file">Or open a file</label>
          <input
            id="file"
            type="file"
            accept=".txt,.csv,.tsv"
            onChange={(event) => openFile(event.currentTarget)}
          />
        </div>
        <Select
          label="Language"
          value={list.language}
          options={LANGUAGES.map((language) => [language, languageName(language)])}
          change={(language) => edit({ language })}
        />
        <Check checked={hidden} change={(hidden) => update({ hidden })}>
          Hide the list from the class
        </Check>
      </div>
      <p role="status" class={read.problems.length > 0 && !empty ? "miss" : undefined}>
        {!empty && <strong>{counted(read.entries.length, "word")} ready</strong>}
        {!empty && read.problems.length > 0 && <strong>, {read.problems.length} to mend</strong>}
      </p>
      {!empty && !hidden && (
        <ListPreview
          read={read}
          reading={list.reading ?? {}}
          change={(reading) => edit({ reading })}
        />
      )}
      {!empty && <Keeping {...props} />}
    </div>
  );
}
