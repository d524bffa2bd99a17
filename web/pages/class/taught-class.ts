import type {
  ClassChange,
  SetWords,
  TeachersClass,
  TeachersGame,
} from "#common/protocol/class-views";
import { refusal } from "#common/protocol/refusal";
import { locale, t } from "#i18n";
import { fetchClass } from "../../net/api";
import { fetchWords, postChange, sendOnce } from "../../net/host-calls";

export async function taughtClass(code: string): Promise<TeachersClass> {
  const view = await fetchClass(code);
  if ("pupils" in view) return view;
  throw refusal("notTeacher");
}

export interface TeacherProps {
  taught: TeachersClass;
  /** Puts a newer view of the class on the page. */
  show(view: TeachersClass): void;
}

/** One game, or the games of one homework set group by group. `game` supplies the title and dates. */
export interface PieceProps extends TeacherProps {
  game: TeachersGame;
  parts: TeachersGame[];
}

export async function changeClass(
  { taught: { code }, show }: TeacherProps,
  change: ClassChange,
): Promise<void> {
  show(await sendOnce(change, (id) => postChange(code, { ...change, id })));
}

export function inOrder(names: string[]): string[] {
  return [...new Set(names)].sort(new Intl.Collator(locale, { numeric: true }).compare);
}

export function groupsIn({ pupils }: TeachersClass): string[] {
  return inOrder(pupils.flatMap(({ group }) => group ?? []));
}

/** One game of a column of the marks, with its words. `whose` is absent if it is for the whole class. */
type SetPart = SetWords & { game: TeachersGame; whose?: string };

export interface WeekProps {
  taught: TeachersClass;
  title: string;
  parts: [SetPart, ...SetPart[]];
}

/** The words of this game, and then of those that were set with it for other groups. */
export function wordsSetWith(
  { code, games }: TeachersClass,
  gameCode: string,
): Promise<WeekProps["parts"]> {
  const first = games.find((each) => each.code === gameCode);
  if (!first) return Promise.reject(refusal("noSuchSession"));
  const beside = games.filter(
    (each) => first.column && each.column === first.column && each !== first,
  );
  const partOf = async (game: TeachersGame): Promise<SetPart> => ({
    ...(await fetchWords(code, game.code)),
    game,
    whose: game.group ?? (beside.length > 0 ? t`Everyone else` : undefined),
  });
  return Promise.all([partOf(first), ...beside.map(partOf)]);
}
