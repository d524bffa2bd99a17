import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isSpelling } from "#common/protocol/rules";
import { plural, t } from "#i18n";
import { goToGame } from "../../game/start-game";
import { answerTo, classApi } from "../../net/api";
import { sendOnce } from "../../net/host-calls";
import { Action } from "../../ui/action";
import type { MarksProps } from "./mark";

const WORDS_SHOWN = 12;

type WordsProps = { name: string; words: string[]; printing: boolean };

function WordsToLearn({ name, words, printing }: WordsProps): JSX.Element {
  const [all, setAll] = useState(false);
  const shown = all || printing ? words : words.slice(-WORDS_SHOWN);
  return (
    <li>
      <strong>{name}</strong> {shown.join(", ")}{" "}
      {shown.length < words.length && (
        <Action
          kind="quiet"
          label={t`All ${words.length} of ${name}’s words`}
          run={() => setAll(true)}
        >{t`All ${words.length}`}</Action>
      )}
    </li>
  );
}

/** The words that the class finds hardest, and those that each pupil has yet to learn. */
export function HardWords({
  code,
  marks,
  printing,
}: MarksProps & { printing: boolean }): JSX.Element {
  const { games, pupils, hardestWords } = marks;
  const rules = games.some(isSpelling) ? "spelling" : undefined;
  const learners = pupils.filter(({ wordsToLearn }) => wordsToLearn.length > 0);
  const revise = async (): Promise<void> => {
    const race = await sendOnce("revise", (id) =>
      answerTo(classApi.revise.$post({ param: { code }, json: { id, rules } })),
    );
    goToGame(race);
  };
  return (
    <>
      <section class="card stack">
        <h2>{t`The class’s hardest words`}</h2>
        {hardestWords.length === 0 && (
          <p>
            {pupils.some(({ marks }) => marks.some((mark) => mark?.played))
              ? t`No word is waiting to be learnt.`
              : t`No word has been tried yet.`}
          </p>
        )}
        <ol class="tally">
          {hardestWords.map(({ word, pupils }) => (
            <li key={word}>
              <b>{word}</b> {plural(pupils, { one: "# pupil", other: "# pupils" })}
            </li>
          ))}
        </ol>
        {hardestWords.length > 0 && (
          <Action kind="primary" run={revise}>{t`Race these words`}</Action>
        )}
      </section>
      {learners.length > 0 && (
        <section class="stack">
          <h2>{t`Words to learn`}</h2>
          <p class="small">{t`A word is here from when a pupil misses it until they have spelt it on two later days.`}</p>
          <ul class="to-learn">
            {learners.map(({ id, name, wordsToLearn }) => (
              <WordsToLearn key={id} name={name} words={wordsToLearn} printing={printing} />
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
