import Papa from "papaparse";
import stringWidth from "string-width";
import { isCsv } from "../common/filenames";
import { DAY_MS } from "../common/limits";
import type { SavedRound } from "./results";

const GAP = 3;
const PLAIN_CELL = /^[\p{L}\d][\p{L}\d ]*$/u;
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

/** `toISOString` is slow enough to show in a large save, so it is asked once for each day. */
function isoClock(): (time: number) => string {
  const dates = new Map<number, string>();
  const digits = (count: number, width = 2): string => `${Math.floor(count)}`.padStart(width, "0");
  return (time) => {
    const past = time % DAY_MS;
    const date = dates.get(time - past) ?? new Date(time).toISOString().slice(0, 10);
    dates.set(time - past, date);
    const seconds = past / 1000;
    return `${date}T${digits(seconds / 3600)}:${digits((seconds / 60) % 60)}:${digits(seconds % 60)}.${digits(past % 1000, 3)}Z`;
  };
}

/** Nearly every cell is plain words, which need neither quotes nor escaping. */
function csvCell(text: string): string {
  return PLAIN_CELL.test(text) ? text : Papa.unparse([[text]], { escapeFormulae: true });
}

function csvBlock(rounds: SavedRound[]): string {
  const iso = isoClock();
  const line = ({ name, word, status, incorrectCount, guesses, finishedAt }: SavedRound): string =>
    `${csvCell(name)},${csvCell(word)},${status},${incorrectCount},${csvCell(guesses)},${iso(finishedAt)}\r\n`;
  return rounds.map(line).join("");
}

/** What one save appends. */
export interface Block {
  text: string;
  rounds: number;
}

export function renderBlock(filename: string, rounds: SavedRound[]): Block {
  return { text: isCsv(filename) ? csvBlock(rounds) : textBlock(rounds), rounds: rounds.length };
}
