import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readingNotes } from "../../worker/common/lists/notes";
import { readList } from "../../worker/common/lists/read";
import { PACKS } from "../../worker/common/packs";

const read = (text, options) => readList(text, { language: "en", ...options });
const entriesOf = (list) =>
  list.entries.map(({ word, clue }) => (clue ? `${word}=${clue}` : word)).join("|");

const WORDS = "plum|fig|pear";
const CLUED = "plum=purple, with a stone|fig=full of seeds";

test.each([
  "plum\nfig\npear",
  "\ufeffplum \r\n\r\n fig\r\npear\r\n",
  "plum\rfig\u2028pear",
  "plum, fig, pear",
  "plum,fig,\npear",
  "plum, fig,\npear,",
  "plum, fig\npear",
  "plum; fig; pear",
  "plum\tfig\tpear",
  "plum, fig, and pear.",
  '"plum", "fig", "pear"',
  "plum;;\nfig;;\n;;\npear;;",
  "1. plum\n2)fig\n(12)\tpear",
  "1 plum\n2 fig\n3 pear",
  "a. plum\nb. fig\nc. pear",
  "1. plum 2. fig 3. pear",
  "1\tplum\n2\tfig\n3\tpear",
  "• plum\n\uf0b7\tfig\n* **pear**",
  "```\n- [ ] plum\n– fig\no\tpear\n```",
  "Fruit to learn:\nplum\nfig\npear",
  "Fruit to learn:\nplum, fig, pear",
  "Week 9: plum, fig, pear",
  "Spelling List 9\n-----\nplum\nfig\npear",
  "Name: ________\nplum\nfig\npear",
  "Autumn fruit\n\nplum\nfig\npear",
  "# Fruit\nplum\nfig\nHarder:\npear",
  "plum\nPLUM\nfig\npear\nfig",
  "pl\u00adum\n\u200bﬁg\npear\u200e",
  "Word,Level\nplum,1\nfig,1\npear,2",
])("%j is three words", (text) => {
  expect(read(text).problems).toEqual([]);
  expect(entriesOf(read(text))).toBe(WORDS);
});

test.each([
  "plum\tpurple, with a stone\nfig\tfull of seeds\n\t",
  "plum - purple, with a stone\nfig — full of seeds",
  "plum: purple, with a stone\nfig = full of seeds",
  "plum (purple, with a stone)\nfig (full of seeds)",
  "plum     purple, with a stone\nfig      full of seeds",
  "plum, purple, with a stone\nfig, full of seeds",
  'plum,"purple,\nwith a stone"\nfig,full of seeds',
  "1. **plum** – purple, with a stone\n2. **fig** – full of seeds",
  "purple, with a stone\tplum\nfull of seeds\tfig",
  '"WORD","Clue"\r\n"plum","purple, with a stone"\r\n"fig","full of seeds"',
  "word,hint\nplum,purple, with a stone\nfig,full of seeds",
  "sep=;\nFruit;;\n;;\nNo.;Meaning;Term\n1;purple, with a stone;plum\n2;full of seeds;fig",
  "| Word | Definition |\n|---|---|\n| plum | purple, with a stone |\n| fig | full of seeds |",
  "Word - Clue\nplum - purple, with a stone\nfig - full of seeds",
])("%j is two words with clues", (text) => {
  expect(read(text).problems).toEqual([]);
  expect(entriesOf(read(text))).toBe(CLUED);
});

test.each([
  ["word\nclue\nterm", "word|clue|term"],
  ["Spellings\nplum", "Spellings|plum"],
  ["Word\nplum", "Word|plum"],
  ["word\ta unit of speech\nverb\ta doing word", "word=a unit of speech|verb=a doing word"],
  ["sense,feeling\nword,meaning\nverb,action", "sense=feeling|word=meaning|verb=action"],
  ["x-ray - sees bones\nmidnight: 0:00", "x-ray=sees bones|midnight=0:00"],
  ["7 wonders\n101 dalmatians\nT. rex", "7 wonders|101 dalmatians|T. rex"],
  ["2 little ducks\n3 blind mice", "2 little ducks|3 blind mice"],
  ["1. plum\n2. fig\n3. pear\n4) lime", "plum|fig|pear|lime"],
  ["rock–paper–scissors\nfig–full of seeds", "rock–paper–scissors|fig=full of seeds"],
  ["plum,purple\nhot   dog,in a bun\nfig,seedy", "plum=purple|hot dog=in a bun|fig=seedy"],
  ["1. plum    3. pear\n2. fig     4. lime", "plum|pear|fig|lime"],
  ["plum - purple\nfig, hot dog, pear", "plum=purple|fig|hot dog|pear"],
  ["New York\n\nLondon\nParis", "New York|London|Paris"],
  ["hot\u00a0 dog\nit’s\nnai\u0308ve", "hot dog|it’s|naïve"],
  [
    "Look before you leap\nEasy come, easy go\nHaste makes waste",
    "Look before you leap|Easy come, easy go|Haste makes waste",
  ],
  ['plum\t"Yum" she said\nfig\tseedy', 'plum="Yum" she said|fig=seedy'],
])("%j keeps its words as they are", (text, expected) => {
  expect(entriesOf(read(text))).toBe(expected);
});

test.each([
  ["plum\n\n2027", 3, /no letter/],
  ["plum\nслива", 2, /Choose Russian/],
  ["plum\nStraße", 2, /Choose German/],
  ["plum\n李", 2, /No language/],
  ["plum\nna\ufffdve", 2, /encoding/],
  ["plum\nnaÃ¯ve", 2, /encoding/],
  ["p\0l\0u\0m\0", 1, /encoding/],
  ["plum\nf*g", 2, /hidden letter/],
  ["plum\tpurple\n\tseedy", 2, /no word/],
  ['plum,"purple\nfig,seedy', 1, /never closed/],
  ['plum,"purple\nand round"\n99,seedy', 3, /no letter/],
  [" \n", 1, /no words/],
])("%j needs mending on line %i", (text, line, message) => {
  expect(read(text).problems).toMatchObject([{ line, message: expect.stringMatching(message) }]);
});

test("each guess can be overruled", () => {
  const pairs = "plum, fig\npear, lime";
  expect(entriesOf(read(pairs))).toBe("plum=fig|pear=lime");
  expect(entriesOf(read(pairs, { reading: { separates: "words" } }))).toBe("plum|fig|pear|lime");
  expect(entriesOf(read(pairs, { reading: { separates: "nothing" } }))).toBe(
    "plum, fig|pear, lime",
  );
  expect(entriesOf(read("plum fig pear", { reading: { separates: "words" } }))).toBe(WORDS);
  expect(entriesOf(read("Cars: The Movie", { reading: { separates: "nothing" } }))).toBe(
    "Cars: The Movie",
  );
  expect(entriesOf(read("Fruit\nplum", { reading: { titles: ["Fruit"] } }))).toBe("plum");
  expect(entriesOf(read("Fruit:\nplum", { reading: { kept: ["Fruit:"] } }))).toBe("Fruit|plum");
});

test("the notes say what was guessed and left out, and quote no word", () => {
  expect(readingNotes(read("Fruit:\nplum,purple\nPlum,round"))).toEqual([
    "Commas were taken to separate a word from its clue. Set reading.separates to change that.",
    "Line 1: a title was left out.",
    "Line 3: a repeat was left out.",
  ]);
});

test("any text is read without a crash, and no line vanishes", () => {
  const pieces = [
    ...'ab,;:|\t\n\n "-()*.1é\r\0',
    "word",
    "clue",
    " - ",
    "Week 1",
    "1. ",
    "😀",
    "\ud800",
  ];
  const text = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 30 });
  const separates = fc.constantFrom(undefined, "words", "clue", "nothing");
  const accountsForEveryLine = (list, choice) => {
    const { entries, problems, lines } = read(list, { reading: { separates: choice } });
    expect(entries.length + problems.length).toBeGreaterThan(0);
    // A quoted cell joins lines, so only lists without one can be checked line by line.
    if (list.includes('"')) return;
    const reported = new Set(lines.map(({ line }) => line));
    const lost = list
      .split(/\r\n|[\r\n]/)
      .filter((line, at) => /\p{L}/u.test(line) && !reported.has(at + 1));
    expect(lost).toEqual([]);
  };
  fc.assert(fc.property(text, separates, accountsForEveryLine), { seed: 2, numRuns: 10_000 });
});

// A pattern that backtracks would take minutes over any of these, and time the test out.
test.each([
  " ",
  "\t",
  ",",
  '"',
  '","',
  '"a',
  "-",
  " -",
  "*",
  "**a",
  "a ",
  "a\u0301",
  "\u0301\u0323",
  " (",
  "1. ",
  ":",
  "\n",
])("a list of the largest size made of %j does not hang the reader", (piece) => {
  for (const start of ["", "1. a", "Week 1:", "a,"]) {
    const { entries, problems } = read(start + piece.repeat(250_000 / Buffer.byteLength(piece)));
    expect(entries.length + problems.length).toBeGreaterThan(0);
  }
});

describe("the built-in lists", () => {
  const text = readFileSync("words.txt", "utf8");

  test("words.txt starts with the classic words, and has over 1,500 more with no repeat", () => {
    const words = text.trimEnd().split("\n");
    expect(words.slice(0, 3)).toEqual(["tiger", "programming", "communication"]);
    expect(words.length).toBeGreaterThan(1503);
    expect(words.filter((word) => !/^[a-z]+$/.test(word))).toEqual([]);
    expect(read(text, { builtIn: true }).entries.map(({ word }) => word)).toEqual(words);
  });

  test("every pack file is offered", () => {
    expect(readdirSync("worker/words/packs").toSorted()).toEqual(
      Object.keys(PACKS)
        .map((name) => `${name}.txt`)
        .toSorted(),
    );
  });

  test.each(Object.entries(PACKS))(
    "%s has 40 words or more, with clues that keep them secret",
    (name, { language }) => {
      const { entries, lines } = read(readFileSync(`worker/words/packs/${name}.txt`, "utf8"), {
        language,
      });
      expect(lines.filter(({ kind }) => kind !== "entry")).toEqual([]);
      expect(entries.length).toBeGreaterThanOrEqual(40);
      expect(
        entries.filter(
          ({ word, clue }) => !clue || clue.toLowerCase().includes(word.toLowerCase()),
        ),
      ).toEqual([]);
    },
  );
});
