import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { playedOnce, tableOf } from "#common/lists/table";
import type { Belongings, Options } from "#common/protocol/views";
import { nameKey } from "#common/text/names";
import { usualCapitals } from "#common/text/spelling";
import { locale, t } from "#i18n";
import { unlockSpeechOnTap } from "../../game/board/speech";
import { loadFormat } from "../../game/formats/index";
import { answerTo, api, fetchGame, postCommand } from "../../net/api";
import { fetchScheme, fetchWords, sendOnce } from "../../net/host-calls";
import { Action } from "../../ui/action";
import { Check, TextField } from "../../ui/fields";
import { remember } from "../../ui/memory";
import { useKept } from "../../ui/use-kept";
import { useLoad } from "../../ui/use-load";
import { enterGame } from "../class/enter-game";
import { CapitalsChoice } from "../lists/capitals";
import { assertAnswered, entriesOf } from "../lists/keep-list";
import { blankDraft, draftOf, type ListDraft } from "../lists/list-draft";
import { ListEditor } from "../lists/list-editor";
import { checkTable, wordListKind } from "../lists/table-kind";
import { fetchChild } from "./child-button";
import { choiceAfter, type SchemeChoice, SchemeWeek, weekIn } from "./scheme-week";

interface Form {
  name: string;
  list: ListDraft;
  capitals?: Options["capitals"];
  /** Null if the parent would sooner type the words. Until they choose, it is as it was last week. */
  scheme?: SchemeChoice | null;
  /** Words still to learn from last week that the parent has unticked. */
  leaveOut: string[];
}

interface FormProps {
  known: Belongings["children"];
  /** The child's name. If it is given, the form does not ask for it. */
  name?: string;
  /** It opens on the child's latest words, to put right a slip in them. */
  isMending?: boolean;
}

export function WordsForm({ known, name: given, isMending }: FormProps): JSX.Element {
  const [form, setForm] = useKept<Form>(
    "spellings",
    () => ({ name: given ?? "", list: blankDraft(), leaveOut: [] }),
    "for this visit",
  );
  const update = (change: Partial<Form>): void => setForm((last) => ({ ...last, ...change }));
  const { name, list, leaveOut } = form;
  const code = known.find((child) => nameKey(child.name) === nameKey(name.trim()))?.code;
  const { value: child } = useLoad(async () => (code ? fetchChild(code) : undefined), code);
  const last = useLoad(async () => child && fetchGame(child.week.code), child).value;
  const mending = useLoad(async () => {
    if (!isMending || !child || list.table.rows.length > 0) return;
    const { entries, language } = await fetchWords(child.code, child.week.code);
    update({
      scheme: null,
      list: { ...draftOf({ table: tableOf(entries), language }), hasChanged: true },
    });
  }, child);
  useLayoutEffect(() => void loadFormat({ format: "homework", rules: "spelling" }), []);
  unlockSpeechOnTap();

  const { scheme = child?.placeInScheme && !list.text ? choiceAfter(child.placeInScheme) : null } =
    form;
  const { entries } = checkTable(list.table, wordListKind(list.language));
  const capitals =
    form.capitals ?? ((isMending && last?.capitals) || usualCapitals(entries, list.language));
  const toLearn = child?.week.words.flatMap(({ word, isToLearn }) => (isToLearn ? word : [])) ?? [];
  const comesAlong = !isMending && child?.week.language === (scheme ? "en" : list.language);
  const bring = (word: string, comes: boolean): void =>
    update({ leaveOut: comes ? leaveOut.filter((other) => other !== word) : [...leaveOut, word] });

  const typedWords = () => {
    assertAnswered(list);
    return {
      entries: playedOnce(entriesOf(list), list.language),
      language: list.language,
      capitals,
    };
  };
  const start = async (): Promise<void> => {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    const week = scheme ? weekIn(await fetchScheme(scheme.scheme), scheme) : typedWords();
    const kept = isMending && {
      corrects: child?.week.code,
      rule: child?.week.rule,
      placeInScheme: child?.placeInScheme,
    };
    const json = { name, code, timeZone, leaveOut, ...week, ...kept };
    const begun = await sendOnce(json, (id) =>
      answerTo(api.children.$post({ json: { ...json, id } })),
    );
    const view = last?.you?.looksAtWords
      ? await postCommand(begun.code, { type: "looking", looksAtWords: true })
      : begun;
    remember({ hasChildren: true });
    const childsPage = `/spellings/${view.class?.code}`;
    if (isMending) return location.replace(childsPage);
    // Back leads to the child's page, and not to a form that would set the same words again.
    history.replaceState(null, "", childsPage);
    enterGame(view, view);
  };
  return (
    <>
      {isMending && <h2>{t`Correct these words`}</h2>}
      {!given && (
        <TextField
          label={t`Child's name`}
          value={name}
          autocapitalize="words"
          change={(name) => update({ name })}
        />
      )}
      {mending.error !== undefined && mending.placeholder}
      {scheme ? (
        <SchemeWeek choice={scheme} change={(scheme) => update({ scheme })} />
      ) : (
        <>
          <ListEditor
            list={list}
            label={t`Words`}
            update={(change) => setForm((last) => ({ ...last, list: change(last.list) }))}
            show={(list) => update({ list })}
            isForGame
            isOnlyTable={isMending}
          />
          <CapitalsChoice
            {...{ entries, capitals }}
            language={list.language}
            isChosen={form.capitals !== undefined}
            change={(capitals) => update({ capitals })}
          />
        </>
      )}
      {(locale === "en" || scheme) && !isMending && (
        <Action
          kind="quiet"
          run={() => update({ scheme: scheme ? null : choiceAfter(child?.placeInScheme) })}
        >
          {scheme ? t`Type my own list` : t`No list? Take a week of the spelling scheme`}
        </Action>
      )}
      {comesAlong && toLearn.length > 0 && (
        <fieldset class="row">
          <legend>{t`These are still to learn, and come along`}</legend>
          {toLearn.map((word) => (
            <Check
              key={word}
              checked={!leaveOut.includes(word)}
              change={(comes) => bring(word, comes)}
            >
              {word}
            </Check>
          ))}
        </fieldset>
      )}
      <div class="row question">
        <Action kind="primary" run={start}>
          {isMending ? t`Save` : t`Start`}
        </Action>
      </div>
    </>
  );
}
