// A game's report and all of its rounds, as one workbook.

import type { JSX } from "preact";
import { givenTitle } from "#common/protocol/packs";
import { goCounter, reportOf } from "#common/protocol/report";
import { isSuccess } from "#common/protocol/rules";
import type { DetailedResult, Report, View } from "#common/protocol/views";
import { locale, t } from "#i18n";
import { DownloadWorkbook } from "../../ui/download-workbook";
import type { Sheet } from "../../ui/write-workbook";
import type { SessionProps } from "../session-props";
import { inGo, nameIn, statusOf } from "./rounds";

/** With more words, as after weeks of turns, the sheet has totals and no column for each. */
const WORDS_IN_GRID = 1_000;

/** A first try is 1 or 0, so that a row adds up to its total. */
function gridOf(view: View, { words, pupils }: Report): Sheet {
  const ifLooked = <Cell,>(cell: Cell): Cell[] =>
    pupils.some(({ looked }) => looked) ? [cell] : [];
  const columns = words.length > WORDS_IN_GRID ? [] : words;
  return {
    name: t`Report`,
    headings: [
      "teams" in view ? t`Team` : t`Name`,
      t`Total`,
      t`Out of`,
      ...ifLooked(t`Looked at`),
      ...columns,
    ],
    rows: pupils.map((pupil) => {
      const { won, played, looked, attempts } = pupil;
      const name = nameIn(pupil);
      if (played === 0) return [name];
      const firstTries = new Map(
        [...attempts].reverse().map((each) => [each.column, Number(isSuccess(each))]),
      );
      const outOf = "homework" in view ? view.wordCount : played;
      return [
        name,
        won,
        outOf,
        ...ifLooked(looked),
        ...columns.map((_, column) => firstTries.get(column)),
      ];
    }),
  };
}

function wordsOf(scoreHeading: string, { wordTallies, misspellings }: Report): Sheet {
  const typedFor = new Map(wordTallies.map(({ word }): [string, string[]] => [word, []]));
  for (const { word, typed, pupils } of misspellings)
    typedFor.get(word)?.push(`${typed} ×${pupils}`);
  return {
    name: t`Words`,
    headings: [
      t`Word`,
      scoreHeading,
      t`Out of`,
      ...(misspellings.length > 0 ? [t`Commonest misspellings`] : []),
    ],
    rows: wordTallies.map(({ word, played, missed }) => [
      word,
      played - missed,
      played,
      typedFor.get(word)?.join(", "),
    ]),
  };
}

function pointsOf({ teams }: View<"teams">): Sheet {
  return {
    name: t`Teams`,
    headings: [t`Team`, t`Score`],
    rows: teams.list.map(({ name, score }) => [name, score]),
  };
}

const capitalised = (text: string): string =>
  text.replace(/^./, (first) => first.toLocaleUpperCase(locale));

function roundsOf(rounds: DetailedResult[]): Sheet {
  const goOf = goCounter();
  const headings = [t`Name`, t`Word`, t`won or lost`, t`incorrect count`, t`Attempt`];
  const isWritten = rounds.some(({ spelt }) => spelt !== undefined);
  return {
    name: t`Results`,
    headings: [
      ...headings.map(capitalised),
      ...(isWritten ? [t`First written as`, t`Looked at`] : []),
    ],
    rows: rounds.map((round) => {
      const { name, word, incorrectCount, spelt, typed, looked } = round;
      const go = goOf(round);
      const writing = isWritten ? [typed ?? (spelt ? word : undefined), looked && t`Yes`] : [];
      return [name, word, statusOf(inGo(round, go)), incorrectCount, go, ...writing];
    }),
  };
}

interface ReportProps extends Pick<SessionProps, "view" | "parts"> {
  rounds: DetailedResult[];
  kind?: "primary";
}

export function DownloadReport({ view, parts, rounds, kind }: ReportProps): JSX.Element {
  const sheets = (): Sheet[] => {
    const report = reportOf(view.players ?? [], rounds);
    const points = view.format === "teams" ? [pointsOf(view)] : [];
    return [
      ...points,
      gridOf(view, report),
      wordsOf(parts.scores.heading, report),
      roundsOf(rounds),
    ];
  };
  const name = [t`Results`, view.class?.name, givenTitle(view)].filter(Boolean).join(" - ");
  return <DownloadWorkbook {...{ name, sheets, kind }} />;
}
