import stringWidth from "string-width";
import { isCsv } from "#common/protocol/filenames";
import { csvLines } from "#common/text/csv";
import type { SavedRound } from "./results";

const GAP = 3;
const CSV_HEADER = "\ufeffname,word,result,incorrect,guesses,finished_at\r\n";

/** What a file starts with, once. The byte-order mark tells Excel that the text is UTF-8. */
export function preamble(filename: string): string {
  return isCsv(filename) ? CSV_HEADER : "";
}

function textBlock(rounds: SavedRound[]): string {
  const names = new Set(["Name", ...rounds.map(({ name }) => name)]);
  const widths = new Map(Array.from(names, (name) => [name, stringWidth(name)]));
  const column = Math.max(...widths.values()) + GAP;
  const line = (name: string, won: string, incorrect: number | string): string =>
    `${name}${" ".repeat(column - (widths.get(name) ?? 0))}${won.padEnd(11 + GAP)}${incorrect}\n`;
  return [
    `${"*".repeat(35)}\n`,
    line("Name", "won or lost", "incorrect count"),
    ...rounds.map((round) =>
      line(round.name, round.status === "won" ? "1" : "0", round.incorrectCount),
    ),
  ].join("");
}

function csvBlock(rounds: SavedRound[]): string {
  const rows = rounds.map(({ name, word, status, incorrectCount, guesses, finishedAt }) => {
    return [name, word, status, incorrectCount, guesses, new Date(finishedAt).toISOString()];
  });
  return csvLines(rows);
}

/** What one save appends. */
export interface Block {
  text: string;
  rounds: number;
  /** How far through the session's rounds it reaches. Erased ones are passed over. */
  upTo: number;
}

export function renderBlock(filename: string, rounds: SavedRound[], upTo: number): Block {
  const text = isCsv(filename) ? csvBlock(rounds) : textBlock(rounds);
  return { text, rounds: rounds.length, upTo };
}
