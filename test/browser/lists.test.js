import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import {
  cell,
  chooseWords,
  createButton,
  createGame,
  formatChoice,
  keepList,
  ownWords,
  setColumn,
  unfoldList,
  wordsBox,
} from "../support/forms.js";
import { answer, button, link, mainText, open, press, see } from "../support/page.js";
import { openFile, workbook } from "../support/workbook.js";
import { downloadOf, useGame } from "./setup.js";

const game = useGame();
const TERM = "Week 1\n1. plum - purple\n2. fig - seedy\nWeek 2\n1. pear\n2. lime\n3. fig";

const paste = (page, text) => wordsBox(page).fill(text);
const keptWords = async (page, name) =>
  (await (await page.request.get(`/api/lists/${name}`)).json()).entries?.map(({ word }) => word);

async function openList(page, label) {
  await chooseWords(page, label);
  await unfoldList(page);
}

async function ownList(text) {
  const page = await game.visit("/host");
  await ownWords(page, text);
  if (text) await unfoldList(page);
  return page;
}

test("a paste that reads in two ways is asked about, and the next paste starts afresh", async () => {
  const page = await ownList("Week 3:\nplum, fig\npear, lime");
  await see(page, "2 words ready");
  await createButton(page).click();
  await see(page, "Check the questions first");
  await page.getByRole("radio", { name: "Several words plum fig pear" }).check();
  await see(page, "4 words ready");
  await press(page, "That's right");
  await paste(page, "sol, sun\nmar, sea\npan, bread");
  await see(page, "3 words ready");
  await setColumn(page, "Column 2", "The word");
  expect(await cell(page, "Word", 1).inputValue()).toBe("sun");
  await page.reload();
  expect(await cell(page, "Clue", 1).inputValue()).toBe("sol");
  await press(page, "That's right");
  await page.getByLabel("Hide the list").check();
  expect(await page.content()).not.toContain("bread");
  await formatChoice(page, "Homework").check();
  await createGame(page, "Homework: 3 words");
});

test("one week is taken from a term's list and mended, by keyboard", async () => {
  const page = await ownList(TERM);
  await page.getByLabel("Week 1", { exact: true }).press("Space");
  await see(page, "3 words ready");
  await button(page, "Open Week 2").press("Enter");
  await button(page, "Add a row").press("Enter");
  await expect
    .poll(() => cell(page, "Word", 6).evaluate((input) => input === document.activeElement))
    .toBe(true);
  await page.keyboard.type("k*wi");
  await see(page, "A * stands for a hidden letter");
  await createGame(page, "Row 6: A * stands");
  await cell(page, "Word", 6).fill("kiwi");
  await keepList(page, "Term");
  expect(await keptWords(page, "Term")).toEqual(["pear", "lime", "fig", "kiwi"]);

  await page.goto("/host");
  await openList(page, "My list: Term");
  await press(page, "Only these: Week 1");
  await createGame(page, "Waiting for players");
  expect(await keptWords(page, "Term")).toEqual(["plum", "fig"]);
});

test("no work is lost by creating the game, picking a list or pasting another", async () => {
  const page = await ownList("plum\nfig");
  await page.getByLabel("Name the list").fill("Fruit");
  await createGame(page, "Waiting for players");
  expect(await keptWords(page, "Fruit")).toEqual(["plum", "fig"]);

  await page.goto("/host");
  await ownWords(page, "oak");
  await openList(page, "My list: Fruit");
  await see(page, "2 words ready");
  await cell(page, "Word", 2).fill("pear");
  await ownWords(page);
  await expect.poll(() => wordsBox(page).inputValue()).toBe("oak");
  await openList(page, "My list: Fruit");
  await see(page, "2 words ready");
  await paste(page, "lime");
  await open(page, "Add these to Fruit", "3 words ready");
  await paste(page, "elm");
  await createGame(page, "Waiting for players");
  expect(await keptWords(page, "Fruit")).toEqual(["plum", "pear", "lime"]);
});

test("kept lists that fail to load say so, and none is overwritten unasked", async () => {
  const page = await ownList("plum");
  await keepList(page, "Week 1");
  await page.route("**/api/browser", (route) => route.abort());
  await page.goto("/host");
  await see(page, "did not load");
  await ownWords(page, "fig");
  await unfoldList(page);
  await answer(page, "Name the list", "week  1");
  await see(page, "You have a list called Week 1.");
  expect(await keptWords(page, "Week 1")).toEqual(["plum"]);
  await press(page, "Replace that list with this one", "Replace it");
  await expect.poll(() => keptWords(page, "Week 1")).toEqual(["fig"]);
});

test("a workbook opens, its language is asked, and other files say what to do", async () => {
  const page = await ownList();
  for (const [name, bytes, message] of [
    ["list.docx", "PK", "Copy its words, and paste them"],
    ["list.txt", "", "That file is empty"],
    ["greek.csv", [0xe3, 0xdc, 0xf4, 0xe1, ...Buffer.from(";cat")], "is not UTF-8 text"],
    ["full.xlsx", workbook({ All: [["plum"]] }, " ".repeat(10_000_000)), "over 10 MB of cells"],
    ["long.xlsx", workbook({ All: Array(3001).fill(["plum"]) }), "3,000 rows"],
    ["long.txt", "a\n".repeat(100_000), "3,000 rows"],
    ["list.xlsx", "PK, but no workbook", "cannot be opened"],
  ]) {
    await openFile(page, name, bytes);
    await see(page, message);
  }
  const sheets = {
    Herbst: [
      ["Bedeutung", "Wort"],
      ["street", "Straße"],
    ],
    Marks: [["Mia", "behind"]],
    Chart: [],
    Winter: [
      ["Bär", "bear"],
      ["Eis", "ice, frozen"],
    ],
  };
  await openFile(page, "term.xlsx", workbook(sheets));
  await see(page, "3 words ready");
  expect(await page.locator(".questions").getByLabel("Language of the words").inputValue()).toBe(
    "de",
  );
  await press(page, "Only these: Winter");
  await keepList(page, "Term");
  expect(await keptWords(page, "Term")).toEqual(["Bär", "Eis"]);
});

test("a list's CSV reads back, and a colleague keeps a copy, or changes it and hosts from it", async () => {
  const page = await ownList("-ing - a suffix\nplum");
  await keepList(page, "Endings");
  const csv = await downloadOf(page, () => button(page, "Download as CSV").click());
  expect(csv).toEqual({
    name: "Endings.csv",
    text: `\ufeffWord,Clue\r\n"'-ing","a suffix"\r\n"plum",""\r\n`,
  });
  await openFile(page, csv.name, csv.text);
  await see(page, "the columns’ names");
  expect(await cell(page, "Word", 2).inputValue()).toBe("-ing");

  await page.goto("/lists");
  await press(page, "Share or change: Endings", "Share with a colleague");
  const link = await page.getByLabel("Link to this list").inputValue();
  const colleague = await game.visit(link);
  await open(colleague, "Keep a copy", "Endings is kept");
  expect(await keptWords(colleague, "Endings")).toEqual(["-ing", "plum"]);
  const visitor = await game.visit(link);
  const host = () => visitor.getByRole("link", { name: "Host a game with it" }).click();
  await host();
  await unfoldList(visitor);
  await see(visitor, "2 words ready");
  await cell(visitor, "Word", 1).fill("date");
  await visitor.goBack();
  await host();
  await unfoldList(visitor);
  expect(await cell(visitor, "Word", 1).inputValue()).toBe("date");
  await createGame(visitor, "Waiting for players");

  await press(page, "Revoke the link", "Revoke it");
  await see(page, "no longer works");
  await colleague.reload();
  await see(colleague, "That list is not here");
});

test("what is typed while a list is being kept stays, and is kept next time", async () => {
  const page = await ownList("plum\nfig");
  await page.route(
    "**/api/lists/Slow",
    async (route) => {
      await cell(page, "Word", 2).fill("pear");
      await route.continue();
    },
    { times: 1 },
  );
  await keepList(page, "Slow");
  await see(page, "It is also kept when you use it.");
  await press(page, "Keep");
  await expect.poll(() => keptWords(page, "Slow")).toEqual(["plum", "pear"]);

  await paste(page, "lime");
  await answer(page, "Name the list", "slow");
  await press(page, "Replace that list with this one", "Replace it");
  await expect
    .poll(() => page.getByRole("option", { name: "My list" }).allInnerTexts())
    .toEqual(["My list: slow"]);
});

test("a week has its parts, and no other week's word comes back with other columns", async () => {
  const week = (number, lines) => `Week ${number}\n${lines[0]}\nTricky words:\n${lines[1]}`;
  const page = await ownList(
    [
      week(1, ["plum - prune", "fig - figue"]),
      week(2, ["pear - poire", "lime - citron"]),
      week(3, ["plum - prune", "date - datte"]),
    ].join("\n"),
  );
  await press(page, "Only these: Week 2");
  await setColumn(page, "Column 2", "The word");
  await keepList(page, "Second");
  expect(await keptWords(page, "Second")).toEqual(["poire", "citron"]);
  await open(page, "Only these: Week 3", "2 words ready");
  await page.getByLabel("All the words").check();
  await see(page, "6 words ready");
});

test("lines that are pasted into a row, or added to a list, are rows, less the repeats", async () => {
  const page = await ownList("plum\nfig");
  await press(page, "Add a row");
  await cell(page, "Word", 3).evaluate((field) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "pear - green\r\nfig\r\nlime\r\n");
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  });
  await keepList(page, "Fruit");
  expect(await cell(page, "Clue", 3).inputValue()).toBe("green");
  await paste(page, "lime\ndate");
  await press(page, "Add these to Fruit", "Keep");
  await expect
    .poll(() => keptWords(page, "Fruit"))
    .toEqual(["plum", "fig", "pear", "lime", "date"]);
});

test("the table says what it made of notation, in whichever column, and can keep it as typed", async () => {
  const page = await ownList("small - petit(e)\nspeed - km/h");
  await setColumn(page, "Column 2", "The word");
  await see(page, "Played as petit. Also right: petite");
  await keepList(page, "Forms");
  expect(await keptWords(page, "Forms")).toEqual(["petit", "km"]);
  await page.goto("/host?list=Forms");
  await unfoldList(page);
  await page.getByLabel("Keep brackets and slashes as typed").check();
  await press(page, "Keep");
  await expect.poll(() => keptWords(page, "Forms")).toEqual(["petit(e)", "km/h"]);
});

test("the count and the words as they were read are on show, and the words go when the list is hidden", async () => {
  const page = await ownList("Week 1\nplum\nforward(s)");
  const summary = page.locator(".first-words");
  await expect.poll(() => summary.innerText()).toBe("plum · forward · forwards");
  await see(page, "3 words · English");
  await page.getByLabel("Hide the list from the class").check();
  await see(page, "3 words ready");
  expect(await mainText(page)).not.toContain("plum");
});

test("a workbook's cells read as Excel shows them, less its hidden rows and a far stray cell", async () => {
  const text = (at, word) => `<c r="A${at}" t="inlineStr"><is><t>${word}</t></is></c>`;
  const styled = (at, style, value) => `<c r="B${at}" s="${style}"><v>${value}</v></c>`;
  const All = [
    `<row r="1" hidden="1">${text(1, "break")}${styled(1, 0, 0.1 + 0.2)}</row>`,
    `<row r="2">${text(2, "break")}${styled(2, 1, 10.5 / 24)}</row>`,
    `<row r="3"><c r="A3" t="s"><v>0</v></c>${styled(3, 2, 0.5)}</row>`,
    `<row r="4">${text(4, "birthday")}${styled(4, 3, 46_390)}</row>`,
    '<row r="9"><c r="A9" s="1"/></row>'.repeat(50_000),
    '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>',
  ];
  const page = await ownList();
  await openFile(page, "times.xlsx", workbook({ All }));
  await see(page, "3 words ready");
  expect(await cell(page, "Clue", 1).inputValue()).toBe("0.3");
  await keepList(page, "Times");
  expect((await (await page.request.get("/api/lists/Times")).json()).entries).toEqual([
    { word: "break", clue: "10:30" },
    { word: "half", clue: "50%" },
    { word: "birthday", clue: "3 January" },
  ]);
});

test("every choice can be changed after an edit, and the edit stays", async () => {
  const page = await ownList("oak\tyew\nelm\tfir\nash\tbox");
  await press(page, "That's right");
  await cell(page, "Clue", 1).fill("yucca");
  await page.getByLabel("Play row 3").uncheck();
  await setColumn(page, "Column 2", "The word");
  expect(await cell(page, "Word", 1).inputValue()).toBe("yucca");
  await page.getByLabel("Each line has").selectOption({ label: "Several words" });
  await keepList(page, "Trees");
  expect(await keptWords(page, "Trees")).toEqual(["oak", "yucca", "elm", "fir"]);
});

test("odd lines are answered together, and a term is mended in its weeks and groups", async () => {
  const page = await ownList(
    "Week 1\nRed: oak, elm\nBlue: ash, yew\nHalf term (15–19 Feb)\nWeek 2\nRed: fir, box\nBlue: bay, oak\nMonkey Puzzle",
  );
  const answers = page.locator(".questions select");
  expect(await answers.evaluateAll((all) => all.map(({ value }) => value))).toEqual([
    "unit",
    "group",
    "group",
    "out",
    "out",
  ]);
  await page.getByLabel("“Monkey Puzzle”").selectOption({ label: "A word" });
  await press(page, "That's right", "Open Week 2 · Red");
  await page.getByLabel("Group", { exact: true }).fill("Green");
  await press(page, "Move these words there");
  await page.locator(".term-grid").getByText("bay · oak · Monkey Puzzle").waitFor();
  await keepList(page, "Term");
  const { entries } = await (await page.request.get("/api/lists/Term")).json();
  expect(entries.slice(4, 7).map(Object.values)).toEqual([
    ["fir", "Week 2", "Green"],
    ["box", "Week 2", "Green"],
    ["bay", "Week 2", "Blue"],
  ]);
});

test("a clue that is only its word is pointed out at once, and her last list's language is proposed", async () => {
  const page = await ownList("rojo - red\ncolor - color");
  await see(page, "This clue is only the word again");
  await page.getByLabel("Language of the words").selectOption("es");
  await keepList(page, "Colours");
  await paste(page, "sol - sun");
  expect(await page.locator(".questions").getByLabel("Language of the words").inputValue()).toBe(
    "es",
  );
});

test("a workbook's blank formulas and hidden columns are not played, wherever its parts are", async () => {
  const text = (place, word) => `<c r="${place}" t="inlineStr"><is><t>${word}</t></is></c>`;
  const All = [
    `<row r="1">${text("A1", "secret")}${text("B1", "oak")}${text("C1", "a tall_x000A_old tree")}</row>`,
    `<row r="2">${text("A2", "marks")}${text("B2", "elm")}<c r="C2" t="s"><v/></c></row>`,
    '<row r="3"><c r="B3" t="str"><f>IF(D3,D3,"")</f><v></v></c></row>'.repeat(5_000),
  ];
  const parts = unzipSync(workbook({ All }, '<cols><col min="1" max="1" hidden="1"/></cols>'));
  const moved = Object.entries(parts).map(([path, part]) => [
    path.replace("xl/", "Book/").replace("sheet0", "Sheet0"),
    part,
  ]);
  const root =
    '<Relationships><Relationship Type="/officeDocument" Target="/book/workbook.xml"/></Relationships>';
  const page = await ownList();
  await openFile(
    page,
    "odd.xlsx",
    zipSync({ ...Object.fromEntries(moved), "_rels/.rels": strToU8(root) }),
  );
  await see(page, "2 words ready");
  await keepList(page, "Odd");
  expect((await (await page.request.get("/api/lists/Odd")).json()).entries).toEqual([
    { word: "oak", clue: "a tall old tree" },
    { word: "elm" },
  ]);
});

test("a rename or a delete whose answer is lost is done at the second press", async () => {
  const as = game.server.client();
  await as.ok("PUT", "/api/lists/Sea", { words: "cod" });
  const page = await game.visit("/lists", { as });
  const loseAnswer = () =>
    page.route("**/api/lists/**", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press(page, "Share or change: Sea");
  await loseAnswer();
  await answer(page, "New name for Sea", "Land");
  await see(page, "cannot be reached");
  await open(page, "Rename", "Sea is renamed.");
  await press(page, "Share or change: Land", "Delete this list");
  await loseAnswer();
  await open(page, "Delete it", "cannot be reached");
  await open(page, "Delete it", "You have not kept a list yet.");
});

test("My lists opens, copies, renames and deletes a list", async () => {
  const page = await game.visit("/lists");
  await page.getByRole("link", { name: "New list" }).click();
  await paste(page, "año\nmar");
  await page.getByLabel("Language of the words").selectOption("es");
  await keepList(page, "Sea");
  await page.getByRole("link", { name: "My lists" }).click();
  await see(page, "2 words · Spanish");
  await press(page, "Share or change: Sea", "Make a copy", "Share or change: Sea (2)");
  await answer(page, "New name for Sea (2)", "Land");
  await page.getByRole("link", { name: "Land" }).click();
  await cell(page, "Word", 2).fill("sol");
  await open(page, "Keep", "Land is kept");
  await page.goto("/lists");
  await press(page, "Share or change: Sea", "Delete this list", "Delete it");
  await see(page, "Sea is deleted");
  expect([await keptWords(page, "Sea"), await keptWords(page, "Land")]).toEqual([
    undefined,
    ["año", "sol"],
  ]);
});

test("a list that another tab changed holds up no other game, and is discarded or replaced only if asked", async () => {
  const page = await ownList("plum\nfig");
  const clash = async (words) => {
    await page.request.put("/api/lists/Fruit", { data: { words } });
    await cell(page, "Word", 1).fill("date");
  };
  await keepList(page, "Fruit");
  await clash("pear\nlime");
  await chooseWords(page, "Animals, with clues");
  await createGame(page, "Waiting for players");
  await page.goto("/host");
  await openList(page, "My list: Fruit");
  expect(await cell(page, "Word", 1).inputValue()).toBe("date");
  await press(page, "Discard my changes", "Discard them");
  await expect.poll(() => cell(page, "Word", 1).inputValue()).toBe("pear");

  await clash("oak\nelm");
  await createGame(page, "changed in another tab");
  expect(await keptWords(page, "Fruit")).toEqual(["oak", "elm"]);
  await press(page, "Replace that list with this one", "Replace it");
  await expect.poll(() => keptWords(page, "Fruit")).toEqual(["date", "lime"]);
});

test.each([
  ["es", "sol\nmar"],
  ["en", "piñata\njalapeño"],
])(
  "a list in %s reads back from its CSV in that language, whatever its letters",
  async (code, words) => {
    const page = await ownList(words);
    await page.getByLabel("Language of the words").selectOption(code);
    const { name, text } = await downloadOf(page, () => press(page, "Download as CSV"));
    const other = await ownList();
    await openFile(other, name, text);
    for (const shown of ["2 words ready", "the columns’ names"]) await see(other, shown);
    expect(await other.getByLabel("Language of the words").inputValue()).toBe(code);
  },
);

test("an unkept table stays in the menu on the tab's next host page", async () => {
  const page = await ownList("plum\nfig");
  await cell(page, "Word", 1).fill("date");
  await page.goto("/");
  await link(page, "Host a game").click();
  await openList(page, "Not kept yet: 2 rows");
  expect(await cell(page, "Word", 1).inputValue()).toBe("date");
});
