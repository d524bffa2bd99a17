import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readEntry } from "#common/lists/entry";

import { readHeadings, readList, readText } from "#common/lists/read";
import { csvOf, entriesIn, playedOnce } from "#common/lists/table";

import { LISTS, outline } from "./teachers-lists.js";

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
  "Year 2 Spellings – Week 5\nplum\nfig\npear",
  "Spellings – Week 5\nplum\nfig\npear",
  "Lernwörter Woche 5\nplum\nfig\npear",
  "Mots de la semaine\nplum\nfig\npear",
  "Words to learn\nplum\nfig\npear",
  "Name ______ Class ____\nThis week’s spelling words\nplum ______\nfig ______\npear ______",
  "Sure! Here you go.\n\n- plum\n- fig\n- pear\n\nWould you like some more?",
  "### Week 1\n\nShort words, long words, and others\n\n1. plum\n2. fig\n\n### Week 2\n1. pear",
  "Spelling words, Week 5\nplum, fig, pear",
  "Week 1: plum, fig\nWeek 2:\npear",
  "1. plum\t3. pear\n2. fig",
  "1) plum    3) pear\n2) fig",
  "1. plum, 2. fig, 3. pear",
  "plum, fig and pear",
  "plum, fig or pear.",
  "Week 1;;\n1;plum;\n2;fig;\n3;pear;\n4;;",
  "Word\tWeek\nplum\t1\nfig\t1\nWord\tWeek\npear\t2",
  "# Fruit\nplum\nfig\nHarder:\npear",
  "plum*\n**fig**\n*pear*",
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
  "Fruit words – Unit 2\nplum\tpurple, with a stone\nfig\tfull of seeds",
  "Of course, here they are:\n\n1. **plum**: purple, with a stone\n2. **fig**: full of seeds\n\nEnjoy!",
  "1. plum - purple, with a stone\t2. fig - full of seeds",
  "plum - purple, with a stone; fig - full of seeds",
  "plum\tpurple, with a stone;fig\tfull of seeds;",
  "Week 1\tplum\tpurple, with a stone\nWeek 2\tfig\tfull of seeds",
  "1\tplum\tnoun\tpurple, with a stone\n2\tfig\tnoun\tfull of seeds",
  "plum\tpurple, with a stone\tfruit\nfig\tfull of seeds\tfruit",
  "#separator:tab\n#html:true\n#notetype column:1\n#deck column:2\nBasic\tFruit\t<i>plum</i>\tpurple,<br>with a stone\nBasic\tNuts\tfig[sound:fig.mp3]\tfull&nbsp;of seeds",
  "Lesson;Key word;What it means\n1;plum;purple, with a stone\n2;fig;full of seeds",
  "Question\tAnswer\npurple, with a stone\tplum\nfull of seeds\tfig",
  "Word\tPart of speech\tExample\tDefinition\nplum\tn\tI ate one\tpurple, with a stone\nfig\tn\tSo did I\tfull of seeds",
  "A table:\n\n| # | Fruit | Look |\n|:-:|---|---|\n| 1 | **plum** | purple, with a stone |\n| 2 | fig | full of seeds |\n\nAnything else?",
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
  ["word\ta unit of speech\nverb\ta doing word", "word=a unit of speech|verb=a doing word"],
  ["sense,feeling\nword,meaning\nverb,action", "sense=feeling|word=meaning|verb=action"],
  ["x-ray - sees bones\nmidnight: 0:00", "x-ray=sees bones|midnight=0:00"],
  ["7 wonders\n101 dalmatians\nT. rex", "7 wonders|101 dalmatians|T. rex"],
  ["2 little ducks\n3 blind mice", "2 little ducks|3 blind mice"],
  ["1. plum\n2. fig\n3. pear\n4) lime", "plum|fig|pear|lime"],
  ["rock–paper–scissors\nfig–full of seeds", "rock–paper–scissors|fig=full of seeds"],
  ["plum,purple\nhot   dog,in a bun\nfig,seedy", "plum=purple|hot dog=in a bun|fig=seedy"],
  ["1. plum    3. pear\n2. fig     4. lime", "plum|fig|pear|lime"],
  [
    "Mark my words\nActions speak louder than words",
    "Mark my words|Actions speak louder than words",
  ],
  [
    "homework - set by a teacher\nvocabulary - all one’s words",
    "homework=set by a teacher|vocabulary=all one’s words",
  ],
  ["Spelling bee\nSearch term\nshopping list", "Spelling bee|Search term|shopping list"],
  ["-ful\n-less\nre-", "-ful|-less|re-"],
  ["plum\nfig\n* quince\n* medlar", "plum|fig|quince|medlar"],
  ["answer, question, island\nknee, lamb, write", "answer|question|island|knee|lamb|write"],
  [
    "## A\nplum, fig, big red apple, sun-dried\n## B\nlime, kiwi, pear",
    "plum|fig|big red apple|sun-dried|lime|kiwi|pear",
  ],
  ["plum\tfig\tpear\nlime\tkiwi\tdate", "plum|fig|pear|lime|kiwi|date"],
  [
    "ripe (adj) - ready\npeel /piːl/ (v.) - to skin\npip [pɪp] n. a seed\nrind (n, uncountable)",
    "ripe=(adj) ready|peel=/piːl/ (v.) to skin|pip=[pɪp] n. a seed|rind=n, uncountable",
  ],
  ["core /kɔ:/: the middle\nstalk (noun)", "core=/kɔ:/ the middle|stalk=(noun)"],
  ["seven,7\neight,8", "seven=7|eight=8"],
  ["Turkey - a country\nturkey - a bird\nTurkey - a state", "Turkey=a country|turkey=a bird"],
  ["tag - <b> is one\namp - &amp; is one", "tag=<b> is one|amp=&amp; is one"],
  ["New York\n\nLondon\nParis", "New York|London|Paris"],
  ["hot\u00a0 dog\nit’s\nnai\u0308ve", "hot dog|it’s|naïve"],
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

test.each([
  [
    "es",
    "Hola, amigo - Hello, friend\nAdiós, mamá – Bye, mum",
    "Hola, amigo=Hello, friend|Adiós, mamá=Bye, mum",
  ],
  [
    "de",
    "essen, aß, gegessen\tto eat\nrufen, rief, gerufen\tto call",
    "essen, aß, gegessen=to eat|rufen, rief, gerufen=to call",
  ],
  [
    "de",
    "essen, aß, gegessen;to eat\nrufen, rief, gerufen;to call",
    "essen, aß, gegessen=to eat|rufen, rief, gerufen=to call",
  ],
  [
    "de",
    "essen, aß, gegessen - to eat\nrufen, rief, gerufen - to call",
    "essen, aß, gegessen=to eat|rufen, rief, gerufen=to call",
  ],
  ["it", "o\tor\ne\tand\na\tto", "o=or|e=and|a=to"],
  ["fr", "la pomme,the apple;la poire,the pear", "la pomme=the apple|la poire=the pear"],
  ["es", "palabra\tword\nsemana\tweek", "palabra=word|semana=week"],
  ["es", "pera, higo y uva.", "pera|higo|uva"],
  [
    "fr",
    "Unit,French word,English translation\nUnit 1,pomme,apple\nUnit 2,poire,pear",
    "pomme=apple|poire=pear",
  ],
  ["fr", "Anglais;Français\napple;pomme\npear;poire", "pomme=apple|poire=pear"],
  ["en", "Anglais;Français\napple;pomme\npear;poire", "apple=pomme|pear=poire"],
  ["de", "Englische Bedeutung;Deutsches Wort\napple;Apfel", "Apfel=apple"],
  ["de", "English word\tGerman word\napple\tApfel", "Apfel=apple"],
  ["uk", "Англійська,Українська\napple,яблуко", "яблуко=apple"],
  ["el", "Σημασία;Λέξη\napple;μήλο", "μήλο=apple"],
  ["tr", "İngilizce\tTürkçe\napple\telma", "elma=apple"],
  ["pl", "Lekcja;Słowo;Tłumaczenie\n1;jabłko;apple", "jabłko=apple"],
  ["sv", "Engelska,Svenska\napple,äpple", "äpple=apple"],
  ["nl", "Betekenis;Woord\napple;appel", "appel=apple"],
  [
    "de",
    "| Artikel | Wort | Plural | Englisch |\n|-|-|-|-|\n| der | Apfel | Äpfel | apple |",
    "Apfel=apple",
  ],
])("a list in %s, %j, gives its entries", (language, text, expected) => {
  expect(read(text, { language }).problems).toEqual([]);
  expect(entriesOf(read(text, { language }))).toBe(expected);
});

test.each(Object.entries(LISTS))("%s is read as it was meant", (_, [language, text, expected]) => {
  const { entries, problems } = read(text, { language });
  expect([outline(entries), problems]).toEqual([expected, []]);
});

const tableShown = (table) => entriesOf(entriesIn(table, "en"));

test.each([
  ["ch: chip, chop\nth: thin, moth", "ch=chip, chop|th=thin, moth", "chip|chop|thin|moth"],
  ["ch: chip, chop, rich", "ch=chip, chop, rich", "chip|chop|rich"],
  ["plum\tfig\npear\tlime", "plum=fig|pear=lime", "plum|fig|pear|lime"],
  ["plum, fig\npear", "plum=fig|pear", WORDS],
  ["plum fig pear", "plum fig pear", WORDS],
  [
    "plum\npurple, with a stone\nfig\nfull of seeds",
    CLUED,
    "plum|purple=with a stone|fig|full of seeds",
  ],
  ["plum\nprune\n\nfig\nfigue\n", "plum|prune|fig|figue", "plum=prune|fig=figue"],
  ["be\twas\tbeen\ngo\twent\tgone", "be|was|been|go|went|gone", "be=was|go=went"],
  ["plum / prune\nfig / figue", "plum=prune|fig=figue", "plum|prune|fig|figue"],
  [
    "fish and chips, pie, bread and jam",
    "fish and chips=pie, bread and jam",
    "fish and chips|pie|bread and jam",
  ],
  [
    "big, large | grand, gros\nwee, tiny | petit, menu",
    "big|large|grand|gros|wee|tiny|petit|menu",
    "big, large=grand, gros|wee, tiny=petit, menu",
  ],
])("%j can be read in two ways, and she is shown both", (text, first, second) => {
  const { entries, doubts } = read(text);
  expect([entriesOf({ entries }), doubts[0]]).toEqual([first, { key: "layout" }]);
  const { layout } = readText(text, "en").rivals.find(({ table }) => tableShown(table) === second);
  expect(entriesOf(read(text, { reading: { layout } }))).toBe(second);
});

test.each([
  "plum\nfig\nMonday\nlime",
  "plum, fig, pear",
  "1. plum\n2. fig\n3. pear",
  "plum - a purple fruit\nice cream - cold and sweet",
  "der Baum\ndie Blume\ndas Gras",
  "Week,Group,Word\n1,Red,plum\n2,Blue,fig",
])("%j is plain, and raises no doubt", (text) => expect(read(text).doubts).toEqual([]));

const TREES = "oak\nelm\nash\nyew\nfir\nbox";

test.each([
  ["Test on Monday", "out", "word", "Test on Monday"],
  ["Frau Adler", "out", "word", "Frau Adler"],
  ["Toets op 12 maart", "out", "word", "Toets op 12 maart"],
  ["monkey puzzle", "word", "out", undefined],
  ["pine - We sat under a pine.", "clue", "out", undefined],
  ["m/s", "word", "out", undefined],
  ["Extra: larch", "words", "clue", "Extra=larch"],
  ["larch - drops its needles", "clue", "word", "larch - drops its needles"],
])("among plain words %j is asked about, and can be answered", (line, key, answer, played) => {
  const text = `${TREES}\n${line}`;
  expect(read(text).doubts).toEqual([{ line: 7, key }]);
  const last = entriesOf(read(text, { reading: { answers: [[line, answer]] } })).split("|")[6];
  expect(last).toBe(played);
});

test.each([
  ["Tricky words\nplum\nfig\nChallenge words\npear", 4],
  ["Orchard fruit\n1. plum\n2. fig\nHarder\n3. pear", 4],
  ["Oak: a tree that has\nacorns\nElm: a tall tree", 2],
  ["Look before you leap\nEasy come, easy go\nHaste makes waste", 2],
  ["Spellings\nplum", 1],
])("in %j, line %i is not settled in silence", (text, line) => {
  expect(read(text).doubts).toContainEqual(expect.objectContaining({ line }));
});

test("any line can be made a week or a group, and a week a word", () => {
  const answers = [
    ["oak", "unit"],
    ["ash", "group"],
    ["Week 2", "word"],
  ];
  const { entries } = read(`${TREES}\nWeek 2\nbay`, { reading: { answers } });
  expect(outline(entries)).toBe("[oak/] elm|[oak/ash] yew|fir|box|Week 2|bay");
});

test("a word may be in several weeks and groups, and a game plays it once", () => {
  const { entries } = read("Week 1\nRed: oak, elm, oak\nBlue: oak, ash\nWeek 2\nRed: elm, yew");
  expect(outline(entries)).toBe("[Week 1/Red] oak|elm|[Week 1/Blue] oak|ash|[Week 2/Red] elm|yew");
  expect(outline(playedOnce(entries, "en"))).toBe("oak|elm|ash|yew");
  expect(read(csvOf(entries, "en"))).toMatchObject({ entries, doubts: [] });
});

test("the headings that release 3 kept are asked about, and become weeks and groups", () => {
  const rows = "#Spring #Week_1_·_Red oak #Week_1_·_Blue elm #Half_term #Week_2_·_Red ~oak"
    .split(" ")
    .map((row) => ({
      cells: [row.replace(/^[#~]/, "").replaceAll("_", " ")],
      leftOut: { "#": "heading", "~": "repeat" }[row[0]],
    }));
  const { table, questions } = readHeadings({ rows, wordColumn: 1, clueColumn: 2 }, "en");
  expect(outline(entriesIn(table, "en").entries)).toBe(
    "[Week 1/Red] oak|[Week 1/Blue] elm|[Week 2/Red] oak",
  );
  expect(questions.filter(({ likely }) => likely === "out").map(({ text }) => text)).toEqual([
    "Spring",
    "Half term",
  ]);
});

test.each([
  [{ wordColumn: 2, clueColumn: 1 }, "prune=plum|figue=fig"],
  [{ wordColumn: 3 }, "Pflaume=plum|Feige=fig"],
  [{ clueColumn: 1 }, "prune=plum|figue=fig"],
  [{ clueColumn: 0 }, "plum|fig"],
])("the columns can be chosen with %j", (reading, expected) => {
  expect(entriesOf(read("plum,prune,Pflaume\nfig,figue,Feige", { reading }))).toBe(expected);
});

test.each([
  ["hot dog\nplum\nfig\npear", "words", "hot dog|plum|fig|pear"],
  ["hot dog\nplum\nfig\npear", "clue", "hot dog|plum|fig|pear"],
  ["plum, fig, pear\nlime, kiwi, date", "clue", "plum=fig, pear|lime=kiwi, date"],
  ["plum, fig\npear, lime", "words", "plum|fig|pear|lime"],
  ["plum, fig\npear, lime", "nothing", "plum, fig|pear, lime"],
  ["plum fig pear", "words", WORDS],
  ["Yes, please - oui\nNo, thanks - non", "nothing", "Yes, please=oui|No, thanks=non"],
  ["1. plum\n  purple, with a stone\n2. fig\n  full of seeds", "lines", CLUED],
])("%j is read as a program says, by %j", (text, separates, expected) => {
  const list = read(text, { reading: { separates } });
  expect(entriesOf(list)).toBe(expected);
  expect(list.doubts).not.toContainEqual({ key: "layout" });
});

test("what is left out stays in the table", () => {
  const { table } = read("Fruit\nWeek,Word\n1,plum\n1,plum\n2,plum");
  expect(table.rows.map(({ cells, leftOut, unit }) => [leftOut, cells[0], unit])).toEqual([
    ["remark", "Fruit", undefined],
    ["header", "Week", undefined],
    [undefined, "plum", "Week 1"],
    ["repeat", "plum", "Week 1"],
    [undefined, "plum", "Week 2"],
  ]);
});

test("any entries, written as CSV, read back the same", () => {
  const pieces = [
    ..."ab'\"“”,;:|-=+@#_ é",
    "Word",
    "Clue",
    "Week 1",
    " (n)",
    "1. ",
    " - ",
    "**a**",
    "Spelling words",
  ];
  const cell = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 6 });
  const playable = fc
    .tuple(cell, cell)
    .map(([word, clue]) => readEntry(word, clue, "en"))
    .filter((entry) => !entry.key);
  const readsBack = (some, isTwice) => {
    const entries = isTwice ? [...some, some[0]] : some;
    expect(read(csvOf(entries, "en"))).toMatchObject({ entries, problems: [] });
  };
  fc.assert(
    fc.property(fc.array(playable, { minLength: 1, maxLength: 4 }), fc.boolean(), readsBack),
    { seed: 3, numRuns: 5_000 },
  );
  expect(csvOf([{ word: "-ing", clue: "=1" }], "en")).toBe(`Word,Clue\r\n"'-ing","'=1"\r\n`);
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
  const separates = fc.constantFrom(undefined, "words", "clue", "nothing", "lines");
  const accountsForEveryLine = (list, choice) => {
    const reading = { separates: choice };
    const { entries, problems } = read(list, { reading });
    expect(entries.length + problems.length).toBeGreaterThan(0);
    const { table, questions, layout } = readText(list, "en", reading);
    // A quoted cell joins lines, as a clue on the next line does.
    if (list.includes('"') || layout.separates === "lines") return;
    const reported = new Set([...table.rows, ...questions].map(({ line }) => line));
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
});

test.each([
  ["Word: plum\nClue: purple\n\nWord: fig\nClue: full of seeds", "plum=purple|fig=full of seeds"],
  [
    "1. **Plum**\n   - Definition: A purple fruit.\n2. **Fig**\n   - Definition: It has seeds.",
    "Plum=A purple fruit.|Fig=It has seeds.",
  ],
  [
    "1. **Plum**\n   - **Meaning:** A purple fruit.\n   - **Example:** I ate a plum.\n2. **Fig**\n   - **Meaning:** It has many seeds.\n   - **Example:** The fig is ripe.",
    "Plum=A purple fruit.|Fig=It has many seeds.",
  ],
  [
    "1. plum - a purple fruit\n   *Example: I ate a plum.*\n2. fig - it has seeds\n   *Example: The fig is ripe.*",
    "plum=a purple fruit|fig=it has seeds",
  ],
  [
    "word: a part of a sentence\nclue: it helps\nplum: purple",
    "word=a part of a sentence|clue=it helps|plum=purple",
  ],
  ["plum-a purple fruit\nfig-a fruit with seeds", "plum=a purple fruit|fig=a fruit with seeds"],
  ["fast–quick\nbig–large", "fast=quick|big=large"],
  ["well-known fact\nice-cream van", "well-known fact|ice-cream van"],
  ["1. plum слива\n2. ice cream мороженое", "plum=слива|ice cream=мороженое"],
  ["Week 1\tWeek 2\nplum\tpear\nfig\tlime\n\tdate", "plum|fig|pear|lime|date"],
  ["Week 1,Week 2,Week 3\nplum,pear,date\nfig,lime,", "plum|fig|pear|lime|date"],
])("%j is regrouped into %s", (text, expected) => expect(entriesOf(read(text))).toBe(expected));

test.each([
  "A.\tplum\nB.\tfig\nC.\tpear",
  "i. plum\nii. fig\niii. pear",
  "i.\tplum\nii.\tfig\niii.\tpear",
  "c. plum\nd. fig\ne. pear",
  "21 plum\n22 fig\n23 pear",
  "✦ plum\n➔ fig\n✅pear",
  "🔹 plum\n🔹 fig\n🔹 pear",
  "✦\tplum\n✦\tfig\n✦\tpear",
  "1\tplum\t3\tpear\n2\tfig\t\t",
  "Fruit\n1;plum;2;fig\n3;pear;;",
  "No\tWord\tNo\tWord\n1\tplum\t3\tpear\n2\tfig\t4\t",
  "Word\t1st try\t2nd try\nplum\t\t\nfig\t\t\npear",
  "Fruit test\t\t\n\tCopy\tTrace\tRecall\n1\tplum\t____\t____\n2\tfig\t____\t____\n3\tpear\t____\t____",
  "Unit 4,plum,fig,pear",
  "w/c 7th Sept\tplum\tfig\tpear",
  "7 September\t14 September\nplum\tpear\nfig\t",
  "Red group\tBlue group\nplum\tpear\nfig\t",
  'Week\tFocus\tWords\n1\tFruit\t"plum\nfig\npear"',
  "plum\nfig\npear\nTest on Friday 12th March",
  "Week\tWord 1\tWord 2\tWord 3\n1\tplum\tfig\tpear",
  "Week 1\tFruit\tplum, fig, pear",
  "Topic\tWords\nFruit\tplum, fig, pear",
  "\tWeek 1\tWeek 2\n\tplum\tpear\n\tfig\t",
  "No.\tWeek 1\tWeek 2\n1\tplum\tpear\n2\tfig\t",
  "Term,Week,Spelling\nSpring,1,plum\nSpring,1,fig\nSummer,1,pear",
  "Year\tWeek\tWord\n3\t1\tplum\n3\t2\tfig\n4\t1\tpear",
])("%j, from a worksheet, is three words", (text) => {
  expect(read(text).problems).toEqual([]);
  expect(entriesOf(read(text))).toBe(WORDS);
});

test.each([
  "a.\tplum\tpurple, with a stone\nb.\tfig\tfull of seeds",
  "plum,purple, with a stone\nfig,full of seeds",
  "plum - purple, with\n   a stone\nfig - full of seeds",
  "plum\tpurple, with a stone\nfig\tfull of\n seeds",
  "Term\tWord\tMeaning\nAutumn\tplum\tpurple, with a stone\nSpring\tfig\tfull of seeds",
])("%j, from a worksheet, is two words with clues", (text) => {
  expect(entriesOf(read(text))).toBe(CLUED);
});

test.each([
  ["5 oak\n6 elm\n7 ash\n1 yew\n2 fir", "oak|elm|ash|yew|fir"],
  ["oak, elm | ash, yew\nfir, box", "oak|elm|ash|yew|fir|box"],
  ["oak, elm, ash; yew, fir, box", "oak|elm|ash|yew|fir|box"],
  [
    "oak - a tall tree\nthat has small acorns\nelm - a tree\nbox hedge",
    "oak=a tall tree that has small acorns|elm=a tree|box hedge",
  ],
  ["1\toak\tchêne\t3\tash\tfrêne\n2\telm\torme\t4\tyew\tif", "oak=chêne|elm=orme|ash=frêne|yew=if"],
  ["Term\tDefinition\tAnswer\noak\ttall\tyes\nelm\trare\tno", "oak=tall|elm=rare"],
  [
    "Unit\tVerbs\tMeaning\n1\tgo, went, gone\taller\n2\tbe, was, been\têtre",
    "go, went, gone=aller|be, was, been=être",
  ],
  ["Mild\tSpicy\tHot\noak\tash\tfir\nelm\tyew\tbox", "oak|elm|ash|yew|fir|box"],
  ["1. oak - a tree with\nacorns\n2. elm - a tree", "oak=a tree with acorns|elm=a tree"],
  ["🍎 apple\n🍐 pear", "🍎 apple|🍐 pear"],
  ["Word,Clue", ""],
  ["Spanish\tEnglish\n\t\n", ""],
])("%j, which looks like another shape, is %j", (text, expected) => {
  expect(entriesOf(read(text))).toBe(expected);
});

test.each([
  [
    "Jan 4\toak\telm\nJan 11\tash\tyew",
    "\t",
    "unit words words",
    false,
    "[Jan 4/] oak|elm|[Jan 11/] ash|yew",
  ],
  [";Red;Blue\n;oak;ash\n;elm;", ";", "nothing words words", true, "[/Red] oak|elm|[/Blue] ash"],
  [
    "Y,W,A,B\n3,1,oak,tall\n,2,elm,rare",
    ",",
    "unit unit word clue",
    true,
    "[Y 3 · W 1/] oak=tall|[Y 3 · W 2/] elm=rare",
  ],
  ["oak / chêne / elm / orme", " / ", "words clue words clue", false, "oak=chêne|elm=orme"],
  [
    "Week 1|Week 2\noak|elm\nWeek 3|Week 4\nash|yew",
    "|",
    "words words",
    true,
    "[Week 1/] oak|[Week 2/] elm|[Week 3/] ash|[Week 4/] yew",
  ],
])("%j can be parted by %j, with the columns %s", (text, delimiter, roles, hasHeader, expected) => {
  const reading = {
    layout: { separates: "columns", delimiter },
    hasHeader,
    roles: roles.split(" "),
  };
  expect(outline(read(text, { reading }).entries)).toBe(expected);
});

test("a hidden line is unticked, and makes no repeat of a word on show", () => {
  const reading = { hiddenLines: [1, 2] };
  expect(entriesOf(read("plum\nfig\nplum\npear", { reading }))).toBe("plum|pear");
});

test("a holiday in small letters is one of the week's words", () => {
  expect(entriesOf(read("Week 1\nsummer holidays\nWeek 2\nfig"))).toBe("summer holidays|fig");
});

test("a title that is shaped like the entries is asked about, if its other half is unlike theirs", () => {
  const { doubts } = read(
    "Science words: The Water Cycle\nCloud: drops that float\nHail: balls of ice\nWater vapour: water as a gas\nSleet: wet snow",
  );
  expect(doubts.map(({ line }) => line)).toEqual([1]);
});

test("a title stays out when the words are in the second column", () => {
  const list = read("Vocab test Tuesday\ndog - der Hund\ncat - die Katze", {
    language: "de",
    reading: { wordColumn: 2, clueColumn: 1 },
  });
  expect(list.problems).toEqual([]);
  expect(entriesOf(list)).toBe("der Hund=dog|die Katze=cat");
});

test("a holiday's row is no group of the week after it", () => {
  const { entries } = read(
    "Date\tFocus\tWords\n05/01/2026\t-ful\tcareful, playful\n12/01/2026\tHoliday\t\n19/01/2026\t-ness\tsadness, kindness",
  );
  expect(entries.map(({ word, unit, group }) => [word, unit, group])).toEqual([
    ["careful", "05/01/2026", undefined],
    ["playful", "05/01/2026", undefined],
    ["sadness", "19/01/2026", undefined],
    ["kindness", "19/01/2026", undefined],
  ]);
});

test("an ending among whole words is asked about", () => {
  const { doubts } = read("action\nstation\n-sion\ntension\nvision");
  expect(doubts.map(({ line }) => line)).toEqual([3]);
});
