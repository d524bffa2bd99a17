// The form's menu of word lists, and a preview of the chosen words.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Entry } from "#common/lists/entry";
import { PACKS, type Pack } from "#common/protocol/packs";
import { SCHEMES } from "#common/protocol/schemes";
import type { Belongings } from "#common/protocol/views";
import { languageName } from "#common/text/language-name";
import { caseless, tidy } from "#common/text/text";
import { locale, plural, t } from "#i18n";
import { playIn } from "../../game/start-game";
import { preloaded } from "../../net/preloaded";
import { Action } from "../../ui/action";
import { Select } from "../../ui/fields";
import { messageOf, toast } from "../../ui/toast";
import type { Loaded } from "../../ui/use-load";
import { type Draft, type DraftProps, listIn } from "./draft";
import { withOtherWords } from "./homework/form";
import { OwnList, openDraft, openKept, openScheme } from "./own-lists";

/** `mine` is this browser's classes and kept lists. */
export type FormProps = DraftProps & { mine: Loaded<Belongings> };
const WORDS_SHOWN = 30;

/** Those in the reader's language come first, and then each other language's. */
function packChoices(): [string, string][] {
  const isOwn = (pack: Pack): boolean => pack.language === locale && !pack.clues;
  const labelOf = (pack: Pack): string => {
    const { title, language, clues } = pack;
    if (clues) return t`${title}, with clues in ${languageName(clues)}`;
    return isOwn(pack)
      ? t`${title}, with clues`
      : t`${title} (${languageName(language)}), with clues`;
  };
  const placeOf = (pack: Pack): string => (isOwn(pack) ? "" : languageName(pack.language));
  return [...PACKS]
    .sort(([, a], [, b]) => placeOf(a).localeCompare(placeOf(b), locale))
    .map(([name, pack]) => [name, labelOf(pack)]);
}

export function Words({
  openFirst,
  ...props
}: FormProps & { openFirst(props: DraftProps): unknown }): JSX.Element {
  const { draft, update, mine } = props;
  // A list that is slow to come must not replace one that was chosen after it.
  const latest = useRef<unknown>(undefined);
  const open = async (job: (props: DraftProps) => unknown): Promise<void> => {
    latest.current = job;
    try {
      await job({ draft, update: (change) => latest.current === job && update(change) });
    } catch (error) {
      toast(messageOf(error));
      // This also puts the menu back to the list that is on show.
      if (draft.source === "own" && !listIn(draft)) openDraft(props);
      else update({});
    }
  };
  useLayoutEffect(() => void (draft.listId ?? open(openFirst)), []);

  const unkept = draft.lists
    .filter(({ keptAs, scheme, hasChanged }) => !keptAs && (!scheme || hasChanged))
    .sort((a, b) => b.id - a.id);
  // "My own words…" stands for `newest`. Each earlier one has a line of its own in the menu.
  const newest = unkept.find(({ isCarried, scheme }) => !isCarried && !scheme);
  const earlier = unkept.filter((list) => list !== newest);
  const shown = listIn(draft);
  // Names that differ only in case are one list. The open list is last, so its spelling wins.
  const names = [
    ...draft.lists.flatMap(({ keptAs }) => keptAs ?? []),
    ...(mine.value?.lists ?? []),
    ...(shown?.keptAs ? [shown.keptAs] : []),
  ];
  const kept = [...new Map(names.map((name) => [caseless(name), name]))]
    .sort(([a], [b]) => a.localeCompare(b, locale, { numeric: true }))
    .map(([, name]) => name);
  const language = preloaded.ownWords?.inPlaceOf ?? mine.value?.wordsLanguage ?? locale;
  const options: [string, string][] = [
    [
      "default",
      language === locale ? t`Everyday words` : `${t`Everyday words`} (${languageName(language)})`,
    ],
    ["own", t`My own words…`],
    ...earlier.map(({ id, name, title, table: { rows } }): [string, string] => {
      const list = name.trim() || title || plural(rows.length, { one: "# row", other: "# rows" });
      return [`draft:${id}`, t`Not kept yet: ${list}`];
    }),
    ...kept.map((name): [string, string] => [`kept:${name}`, t`My list: ${name}`]),
    ...SCHEMES.map(({ id, name }): [string, string] => [
      `scheme:${id}`,
      t`Spelling scheme for England: ${name}`,
    ]),
    ...packChoices(),
  ];
  const choose = (choice: string): void => {
    const [, kind, name = ""] = /^(kept|draft|scheme):(.*)/.exec(choice) ?? [];
    update((last) => ({ ...withOtherWords(last), capitals: undefined }));
    open((props) => {
      if (choice === "default" || PACKS.has(choice)) return props.update({ source: choice });
      if (kind === "scheme") return openScheme(props, name);
      return kind === "kept"
        ? openKept(props, name)
        : openDraft(props, kind ? Number(name) : newest?.id);
    });
  };
  const chosen = shown?.keptAs
    ? `kept:${shown.keptAs}`
    : shown?.scheme && !shown.hasChanged
      ? `scheme:${shown.scheme.id}`
      : shown && shown !== newest
        ? `draft:${shown.id}`
        : draft.source;

  return (
    <>
      <Select label={t`Words`} value={chosen} options={options} change={choose} />

      {draft.source === preloaded.ownWords?.pack && (
        <Action kind="quiet" run={() => choose("default")}>
          {playIn(language)}
        </Action>
      )}
      {mine.error !== undefined && (
        <div>
          <p class="problem">{t`Your kept lists and classes did not load.`}</p>
          {mine.placeholder}
        </div>
      )}
      {shown && <OwnList {...{ draft, update }} keptChanged={mine.reload} isForGame />}
    </>
  );
}

type PreviewProps = { draft: Draft; entries?: Entry[] };

/** The words to be played, unless that would only repeat what was typed in the editor. */
export function FirstWords({ draft, entries = [] }: PreviewProps): JSX.Element | null {
  const list = listIn(draft);
  if (!list || draft.hidden) return null;
  const words = entries.map(({ word }) => word);
  // Homework shows all that it will set.
  const most = draft.format === "homework" ? words.length : WORDS_SHOWN;
  if (words.length === 0 || tidy(words.join(" ")) === tidy(list.text)) return null;
  return (
    <p class="first-words" translate={false} lang={list.language}>
      {words.slice(0, most).join(" · ")}
      {words.length > most && " …"}
    </p>
  );
}
