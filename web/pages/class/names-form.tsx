import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { plural, t } from "#i18n";
import { LIMITS } from "../../../worker/common/limits";
import { nameKey } from "../../../worker/common/names";
import { refusal } from "../../../worker/common/refusal";
import { readRegister } from "../../../worker/common/register-text";
import { fitsIn } from "../../../worker/common/text";
import { UserError } from "../../../worker/common/user-error";
import { whileBusy } from "../../ui/action";
import { Select } from "../../ui/fields";
import { useTyped } from "../../ui/use-typed";
import { FileField } from "../lists/open-file-field";

interface NamesFormProps {
  button: string;
  /** Those who are in the class already. */
  known?: string[];
  submit(names: string[]): Promise<unknown>;
  children?: ComponentChildren;
}

const SAMPLE = 2;

/** Takes names as they come from a register, and shows how they were read. */
export function NamesForm({ button, known = [], submit, children }: NamesFormProps): JSX.Element {
  const [{ text, choice }, setTyped] = useTyped("names", { text: "", choice: 0 });
  const setText = (text: string): void =>
    setTyped(({ choice }) => ({ text, choice: text ? choice : 0 }));
  const [problem, setProblem] = useState("");
  const readings = useMemo(() => readRegister(text), [text]);
  const names = readings[choice] ?? readings[0] ?? [];
  const keys = [...known, ...names].map((name) =>
    nameKey(name).normalize("NFD").replace(/\p{M}/gu, ""),
  );
  const twins = names.filter(
    (_, at) => keys.indexOf(keys[known.length + at] ?? "") < known.length + at,
  );
  const send = async (): Promise<void> => {
    const long = names.find((name) => !fitsIn(name, LIMITS.nameLength));
    if (long) throw new UserError(t`${long} has over ${LIMITS.nameLength} characters. Shorten it.`);
    if (names.length === 0) throw new UserError(t`Paste or type at least one name.`);
    if (known.length + names.length > LIMITS.pupils)
      throw refusal("tooManyPupils", { limit: LIMITS.pupils });
    await submit(names);
    setText("");
  };
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        setProblem("");
        whileBusy(form.querySelector("[type=submit]"), send, setProblem);
      }}
    >
      {children}
      <div class="field">
        <label for="names">{t`Pupils’ names: one a line, or pasted from a register`}</label>
        <textarea
          id="names"
          rows={7}
          maxLength={LIMITS.listBytes}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </div>
      <FileField
        opened={([sheet]) => sheet && setTyped(() => ({ text: sheet.text, choice: 0 }))}
        setProblem={setProblem}
      />
      {readings.length > 1 && (
        <Select<number>
          label={t`The names are`}
          value={choice}
          options={readings.map((names, at) => [
            at,
            `${names.slice(0, SAMPLE).join(" · ")}… (${plural(names.length, { one: "# pupil", other: "# pupils" })})`,
          ])}
          change={(choice) => setTyped(({ text }) => ({ text, choice }))}
        />
      )}
      <p role="status">
        {text.trim() &&
          names.length === 0 &&
          t`No names were found. Put each on a line of its own.`}
        {names.length > 0 && (
          <strong>{plural(names.length, { one: "# pupil", other: "# pupils" })}: </strong>
        )}
        {names.slice(0, LIMITS.pupils).join(" · ")}
      </p>
      {twins.length > 0 && (
        <p class="warning">{t`There is more than one ${[...new Set(twins)].join(", ")}. If they are different pupils, add an initial; otherwise take one out.`}</p>
      )}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <button type="submit" class="primary">
        {button}
      </button>
    </form>
  );
}
