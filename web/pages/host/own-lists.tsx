// Opening, changing and keeping the lists of one's own that are on the form.

import type { JSX } from "preact";
import { csvOf, playedOnce, tableOf } from "#common/lists/table";
import { usualMisses } from "#common/protocol/format-defaults";
import { isSpelling } from "#common/protocol/rules";
import type { Options, View } from "#common/protocol/views";
import { fetchGame } from "../../net/api";
import { fetchList, fetchScheme, fetchSharedList } from "../../net/host-calls";
import { taughtClass, wordsSetWith } from "../class/taught-class";
import { titleOf } from "../game-titles";
import {
  assertAnswered,
  entriesOf,
  hasUnsavedRows,
  isUnsaved,
  keepOrAsk,
  nameOf,
} from "../lists/keep-list";
import { blankDraft, draftOf, type ListDraft, type UpdateDraft } from "../lists/list-draft";
import { type EditorProps, ListEditor } from "../lists/list-editor";
import { choicesOf, type DraftProps, listIn, packOf, type Task, taskIn } from "./draft";
import type { WordList } from "./homework/outline";

/** Of the other lists, only those with changes, and the one that this follows, stay in the menu. */
function show({ update }: DraftProps, list: ListDraft, dropped?: number): void {
  update(({ lists }) => {
    const isWorthKeeping = (other: ListDraft): boolean =>
      other.id !== dropped &&
      other.id !== list.id &&
      (other.id === list.follows || hasUnsavedRows(other));
    return {
      source: "own",
      listId: list.id,
      lists: [...lists.filter(isWorthKeeping), { ...list, isCarried: false }],
    };
  });
}

function updaterOf({ update }: DraftProps, { id }: ListDraft): UpdateDraft {
  return (change) =>
    update(({ lists }) => ({ lists: lists.map((list) => (list.id === id ? change(list) : list)) }));
}

export function openDraft(props: DraftProps, id?: number): void {
  show(props, props.draft.lists.find((list) => list.id === id) ?? blankDraft());
}

/** Changes that have yet to be kept are shown in place of what the server has. */
export async function openKept(props: DraftProps, name: string, discarded?: number): Promise<void> {
  const edited = props.draft.lists.find((list) => list.keptAs === name && isUnsaved(list));
  if (edited && !discarded) return show(props, edited);
  const kept = await fetchList(name);
  const { name: keptAs, version, words } = kept;
  const original = words === csvOf(kept.entries, kept.language) ? undefined : words;
  show(props, { ...draftOf(kept), name: keptAs, keptAs, version, original }, discarded);
}

export async function yearOfScheme(id: string): Promise<WordList> {
  const { name, language, entries, units } = await fetchScheme(id);
  return { name, language, table: tableOf(entries), scheme: { id, units } };
}

export async function openScheme(props: DraftProps, id: string): Promise<void> {
  const { name, scheme, ...list } = await yearOfScheme(id);
  show(props, { ...draftOf(list), title: name, scheme });
}

export async function openShared(props: DraftProps, folder: string, share: string): Promise<void> {
  const shared = await fetchSharedList(folder, share);
  const sharedAs = JSON.stringify(shared);
  const begun = props.draft.lists.find((list) => !list.keptAs && list.sharedAs === sharedAs);
  show(props, begun ?? { ...draftOf(shared), sharedAs, title: shared.name, hasChanged: true });
}

/** Opens the words of a class's earlier game, each under its group, with that game's options. */
export async function openSetBefore(
  props: DraftProps,
  classCode: string,
  gameCode: string,
  asHomework: boolean,
): Promise<void> {
  const parts = await wordsSetWith(await taughtClass(classCode), gameCode);
  const [{ game, language }] = parts;
  // Of an expired game's options, the class knows only the rules.
  const played: Task & Pick<View, "rules"> & Pick<Options, "capitals"> =
    game.state === "expired" ? game : await fetchGame(gameCode);
  const { rules, maxGuesses, capitals } = played;
  const spells = isSpelling(played);
  const table = tableOf(
    parts.flatMap(({ entries, whose }) => entries.map((entry) => ({ ...entry, group: whose }))),
  );
  show(props, { ...draftOf({ table, language }), title: titleOf(game) });
  props.update({
    ...taskIn(played),
    spells,
    rules: spells ? undefined : rules,
    maxGuesses: maxGuesses === usualMisses(rules) ? undefined : maxGuesses,
    capitals,
    // A race is begun from the class's page, which may be on the projector.
    ...(asHomework ? { showWords: undefined } : { format: "race", hidden: true }),
  });
}

/** Saves every named list that has changes, and returns the options that say which words to play. */
export async function keepAndGetWords(props: DraftProps): Promise<Options> {
  const { draft } = props;
  const played = draft.source === "own" ? (listIn(draft) ?? blankDraft()) : undefined;
  // Only homework needs to know which of an older list's headings are weeks.
  if (played && (played.hasChanged || draft.format === "homework")) assertAnswered(played);
  const options = played
    ? { entries: playedOnce(entriesOf(played), played.language), language: played.language }
    : { pack: packOf(draft) };
  for (const list of draft.lists.filter(
    (each) => !each.isCarried && nameOf(each) && hasUnsavedRows(each),
  )) {
    await keepOrAsk(list, updaterOf(props, list)).catch((error: unknown) => {
      // Failing to save some other list must not stop this game. Its changes stay in the menu.
      if (list === played) throw error;
    });
  }
  return options;
}

type OwnListProps = DraftProps & Pick<EditorProps, "keptChanged" | "isForGame">;

export function OwnList({ keptChanged, isForGame, ...props }: OwnListProps): JSX.Element | null {
  const { draft, update } = props;
  const list = listIn(draft);
  if (!list) return null;
  const isForOneSitting = isForGame && draft.format !== "homework";
  return (
    <ListEditor
      {...{ list, isForGame, isForOneSitting, keptChanged }}
      before={draft.lists.find(({ id }) => id === list.follows)}
      update={updaterOf(props, list)}
      show={(shown, dropped) => show(props, shown, dropped)}
      isByClue={isForGame && choicesOf(draft).prompt === "clue"}
      isHidden={draft.hidden}
      hide={draft.hidden || isForOneSitting ? (hidden) => update({ hidden }) : undefined}
      discard={() => openKept(props, list.keptAs ?? "", list.id)}
    />
  );
}
