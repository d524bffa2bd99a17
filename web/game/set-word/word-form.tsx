import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Entry, keyboardFor, requireEntry } from "#common/lists/entry";
import { LIMITS } from "#common/protocol/limits";
import type { Command, View } from "#common/protocol/views";
import type { Language } from "#common/text/languages";
import { starred } from "#common/text/letters";
import { safeClue } from "#common/text/safe-clue";
import { starsIn } from "#common/text/text";
import { plural, t } from "#i18n";
import { Action, Problem, useSubmit } from "../../ui/action";
import { AS_TYPED } from "../../ui/ask";
import { Check, Labelled, TextField } from "../../ui/fields";
import { recall, remember } from "../../ui/memory";
import { catchFocus } from "../../ui/page";
import { Word } from "../board/word";
import type { SessionProps } from "../session-props";
import "./word-form.css";
import { useKept } from "../../ui/use-kept";

export type SetWordCommand = Extract<Command, { type: "set-word" }>;

interface WordFormProps {
  /** The guesser is elsewhere, so the word shows as it is typed. Its letters pick the keyboard. */
  isChallenge: boolean;
  language: Language;
  name: string | undefined;
  /** The setter has this name in the game already. */
  isNamed?: boolean;
  send(command: SetWordCommand): Promise<unknown>;
}

export function WordForm({
  isChallenge,
  language: preferred,
  name = "",
  isNamed,
  send,
}: WordFormProps): JSX.Element {
  const [word, setWord, forgetWord] = useKept("word", "");
  const [clue, setClue, forgetClue] = useKept("clue", "");
  const [from, setFrom] = useKept("from", name);
  const [shown, setShown] = useKept("word is shown", isChallenge);
  const [checked, setChecked] = useState<Entry>();

  const language = isChallenge ? keyboardFor(word, preferred) : preferred;
  const set = async (entry: Entry): Promise<void> => {
    const setter = isNamed ? undefined : from.trim() || undefined;
    await send({ type: "set-word", ...entry, from: setter });
    forgetWord();
    forgetClue();
  };
  const { onSubmit, problem } = useSubmit(() => setChecked(requireEntry(word, clue, language)));
  const peek = (
    <Check checked={shown} change={setShown}>{t`Show the word (nobody is looking)`}</Check>
  );

  if (checked) {
    const starWord = starred(checked.word, language);
    return (
      <div class="stack centre">
        <h2 aria-live="polite">{t`${plural(starsIn(starWord), { one: "# letter", other: "# letters" })}. Is that right?`}</h2>
        <Word starWord={shown ? checked.word : starWord} language={language} />
        {checked.clue && <p class="clue">{t`Clue: ${safeClue(checked, language)}`}</p>}
        {peek}
        <div class="row">
          <Action kind="primary" focus run={() => set(checked)}>{t`Set this word`}</Action>
          <Action run={() => setChecked(undefined)}>{t`Change it`}</Action>
        </div>
      </div>
    );
  }
  return (
    <form class="stack" onSubmit={onSubmit}>
      <Labelled id="secret" label={t`Your secret word or phrase`}>
        {/* Not a password field: a browser would offer to save it, and a phone would drop its accents. */}
        <input
          id="secret"
          class={shown ? undefined : "secret"}
          {...AS_TYPED}
          ref={catchFocus}
          value={word}
          onInput={({ currentTarget }) => setWord(currentTarget.value)}
        />
      </Labelled>
      {peek}
      <TextField label={t`A clue, if you like`} value={clue} change={setClue} />
      <TextField
        label={t`Who is it from?`}
        required={isChallenge}
        autocapitalize="words"
        maxLength={LIMITS.nameLength}
        readOnly={isNamed}
        value={isNamed ? name : from}
        change={setFrom}
      />
      <Problem>{problem}</Problem>
      <button type="submit" class="primary">{t`Continue`}</button>
    </form>
  );
}

/** A name for "Who is it from?" On a shared device the remembered one may be the guesser's. */
function setterIn(view: View): string | undefined {
  const { name } = recall();
  if (!("challenge" in view))
    return view.namesHere.length > 1 ? undefined : (view.namesHere[0] ?? name);
  const { sides, side = 2 } = view.challenge;
  return (
    sides[side].name || (Object.values(sides).some((each) => each.name === name) ? undefined : name)
  );
}

export function SetWord({ view, connection, close }: SessionProps): JSX.Element {
  const challenge = "challenge" in view ? view.challenge : undefined;
  const send = async (command: SetWordCommand): Promise<void> => {
    await connection.send(command);
    if (command.from && !challenge?.isShared) remember({ name: command.from });
    close();
  };
  return (
    <WordForm
      isChallenge={challenge !== undefined}
      language={view.language}
      name={setterIn(view)}
      isNamed={Boolean(challenge?.side && challenge.sides[challenge.side].name)}
      send={send}
    />
  );
}
