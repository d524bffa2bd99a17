// How the words will be played.

import type { JSX, RenderableProps } from "preact";
import { LIMITS } from "#common/protocol/limits";
import { isDealtByHost } from "#common/protocol/rules";
import type { Prompt } from "#common/protocol/views";
import { languageName } from "#common/text/language-name";
import { t } from "#i18n";
import { Check, Radio, Select } from "../../ui/fields";
import { CapitalsChoice } from "../lists/capitals";
import { accentsIn, choicesOf, type DraftProps, entriesOnForm, languageOf, listIn } from "./draft";

export const upTo = (last: number): number[] => Array.from({ length: last }, (_, at) => at + 1);

export const COUNTS = [3, 5, 10, 15, 20, 30, 40];

/** Spelling or guessing and, for spelling, how the pupils get each word. */
export function TaskChoice({ draft, update }: DraftProps): JSX.Element {
  const { prompt, capitals } = choicesOf(draft);
  const isDealt = isDealtByHost(draft.format);
  const language = languageOf(draft);
  const says = isDealt ? t`Your screen says it` : t`Their device says it`;
  const prompts: [Prompt, string][] = [
    // Name the voice's language, so that the teacher notices if a French list with no accents was
    // taken for English.
    ["hear", language ? `${says} (${languageName(language)})` : says],
    ["clue", t`They read its clue`],
  ];
  if (!isDealt) prompts.push(["look", t`They look, cover and write`]);
  // With clues, showing the words gives away the answers, so `showWords` goes back to its default.
  const choosePrompt = (next: Prompt): void => {
    const isOtherChoice = (next === "clue") !== (prompt === "clue");
    update({
      prompt: next,
      ...(isOtherChoice && { showWords: undefined, seen: { ...draft.seen, showWords: undefined } }),
    });
  };
  // `maxGuesses` means tries in spelling and misses in guessing, so it goes back to its default.
  const choose = (spells: boolean): void => {
    const showWords = draft.prompt === "clue" ? undefined : draft.seen?.showWords;
    const seen = { ...draft.seen, maxGuesses: undefined, showWords };
    update({ spells, maxGuesses: undefined, seen });
  };
  return (
    <>
      <fieldset class="choices" aria-label={t`What will they do?`}>
        {[true, false].map((spells) => (
          <Radio
            key={`${spells}`}
            isCard
            name="task"
            checked={spells === Boolean(draft.spells)}
            choose={() => choose(spells)}
          >
            <strong>{spells ? t`Spell the words` : t`Guess the letters`}</strong>
          </Radio>
        ))}
      </fieldset>
      {prompt && (
        <Select
          label={t`How they get each word`}
          value={prompt}
          options={prompts}
          change={choosePrompt}
        />
      )}
      {capitals && (
        <CapitalsChoice
          {...{ language, capitals }}
          entries={listIn(draft)?.scheme ? [] : entriesOnForm(draft)}
          isChosen={draft.capitals !== undefined}
          isHidden={draft.hidden}
          change={(capitals) => update({ capitals })}
        />
      )}
    </>
  );
}

export function MoreOptions({ draft, update, children }: RenderableProps<DraftProps>): JSX.Element {
  const { rules, maxGuesses, picture, shuffle, hints = true, accents } = choicesOf(draft);
  return (
    <details
      open={draft.showsMore}
      onToggle={({ currentTarget }) => update({ showsMore: currentTarget.open })}
    >
      <summary>{t`More options`}</summary>
      <div class="fields">
        {!draft.spells && (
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
          label={draft.spells ? t`Tries at each word` : t`Misses to lose`}
          value={maxGuesses}
          options={upTo(LIMITS.misses)}
          change={(maxGuesses) => update({ maxGuesses })}
        />
        <Select
          label={t`Picture`}
          value={picture}
          options={[
            ["gallows", t`Gallows`],
            ["balloons", t`Balloons`],
          ]}
          change={(picture) => update({ picture })}
        />
        <Check
          checked={shuffle}
          change={(shuffle) => update({ shuffle })}
        >{t`Shuffle the words`}</Check>
        {accents && (
          <Check
            checked={accents === "count"}
            change={(counts) => update({ accents: counts ? "count" : "ignore" })}
          >{t`Accents count: ${accentsIn(draft)[0]} has its own key`}</Check>
        )}
        {rules === "forgiving" && (
          <Check
            checked={hints}
            change={(hints) => update({ hints })}
          >{t`Allow “Show a letter”`}</Check>
        )}
        {children}
      </div>
    </details>
  );
}
