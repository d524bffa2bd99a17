import { tableOf } from "#common/lists/table";
import { usualMisses } from "#common/protocol/format-defaults";

import { isSpelling } from "#common/protocol/rules";
import type { Options, SharedList, View } from "#common/protocol/views";

import { fetchGame } from "../../net/api";
import { taughtClass, wordsSetWith } from "../class/taught-class";
import { titleOf } from "../game-titles";
import { type Task, taskIn } from "../host/draft";

function taskOf(game: Pick<View, "rules"> & Task): Task {
  const spells = isSpelling(game);
  const maxGuesses = game.maxGuesses === usualMisses(game.rules) ? undefined : game.maxGuesses;
  return { ...taskIn(game), spells, rules: spells ? undefined : game.rules, maxGuesses };
}

/** A class's game as a list, with each word's group, and how it was played. */
export async function setBefore(
  code: string,
  gameCode: string,
): Promise<Omit<SharedList, "entries"> & { task: Task; capitals: Options["capitals"] }> {
  const parts = await wordsSetWith(await taughtClass(code), gameCode);
  const [{ game, language }] = parts;
  // Of an expired game's options, the class knows only the rules.
  const played = game.state === "expired" ? game : await fetchGame(gameCode);
  return {
    name: titleOf(game),
    language,
    table: tableOf(
      parts.flatMap(({ entries, whose }) => entries.map((entry) => ({ ...entry, group: whose }))),
    ),
    task: taskOf(played),
    capitals: "capitals" in played ? played.capitals : undefined,
  };
}
