// Opening, changing and keeping the lists of one's own that are on the form.

import type { JSX } from "preact";
import { csvOf, playedOnce, tableOf } from "#common/lists/table";
import { PACKS } from "#common/protocol/packs";
import type { Options } from "#common/protocol/views";
import { fetchList, fetchScheme, fetchSharedList } from "../../net/host-calls";
import { assertAnswered, entriesOf, isUnsaved, keepOrAsk, nameOf } from "../lists/keep-list";
import { blankDraft, draftOf, type ListDraft } from "../lists/list-draft";
import { ListEditor } from "../lists/list-editor";
import { setBefore } from "../lists/set-before";
import { choicesOf, type DraftProps, listIn } from "./draft";
import type { WordList } from "./homework/outline";

function show({ update }: DraftProps, list: ListDraft, spent?: number): void {
  update(({ lists }) => {
    const isWorthKeeping = (other: ListDraft): boolean =>
      other.id !== spent &&
      other.id !== list.id &&
      (other.id === list.follows || (isUnsaved(other) && other.table.rows.length > 0));
    return {
      source: "own",
      listId: list.id,
      lists: [...lists.filter(isWorthKeeping), { ...list, isCarried: false }],
    };
  });
}

function changeList(
  { update }: DraftProps,
  id: number,
  change: (list: ListDraft) => ListDraft,
): void {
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
  const original = kept.words === csvOf(kept.entries, kept.language) ? undefined : kept.words;
  show(
    props,
    {
      ...draftOf(kept),
      name: kept.name,
      keptAs: kept.name,
      version: kept.version,
      original,
    },
    discarded,
  );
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

export async function openSetBefore(
  props: DraftProps,
  classCode: string,
  game: string,
  asHomework: boolean,
): Promise<void> {
  const { task, capitals, ...list } = await setBefore(classCode, game);
  show(props, { ...draftOf(list), title: list.name });
  // A race is begun from the class's page, which may be on the projector.
  props.update({
    ...task,
    capitals,
    ...(asHomework ? { showWords: undefined } : { format: "race", hidden: true }),
  });
}

/**
 * Saves every named list that has changes, and returns the words to play. It does not start the
 * game.
 */
export async function keepAndPlay(props: DraftProps): Promise<Options> {
  const { draft } = props;
  const played = draft.source === "own" ? (listIn(draft) ?? blankDraft()) : undefined;
  // Only homework needs to know which of an older list's headings are weeks.
  if (played && (played.hasChanged || draft.format === "homework")) assertAnswered(played);
  const pack = PACKS.has(draft.source) ? draft.source : undefined;
  const options = played
    ? { entries: playedOnce(entriesOf(played), played.language), language: played.language }
    : { pack };
  for (const list of draft.lists.filter(
    (each) => !each.isCarried && nameOf(each) && isUnsaved(each) && each.table.rows.length > 0,
  )) {
    await keepOrAsk(list, (change) => changeList(props, list.id, change)).catch(
      (error: unknown) => {
        // Failing to save some other list must not stop this game. Its changes stay in the menu.
        if (list === played) throw error;
      },
    );
  }
  return options;
}

interface OwnListProps extends DraftProps {
  keptChanged?(): void;
  isForGame?: boolean;
}

export function OwnList({ keptChanged, isForGame, ...props }: OwnListProps): JSX.Element | null {
  const { draft, update } = props;
  const list = listIn(draft);
  if (!list) return null;
  return (
    <ListEditor
      list={list}
      before={draft.lists.find(({ id }) => id === list.follows)}
      change={(id, change) => changeList(props, id, change)}
      show={(shown, spent) => show(props, shown, spent)}
      isForGame={isForGame}
      isForOneSitting={isForGame && draft.format !== "homework"}
      isByClue={isForGame && choicesOf(draft).prompt === "clue"}
      isHidden={draft.hidden}
      hide={
        draft.hidden || (isForGame && draft.format !== "homework")
          ? (hidden) => update({ hidden })
          : undefined
      }
      keptChanged={keptChanged}
      discard={() => openKept(props, list.keptAs ?? "", list.id)}
    />
  );
}
