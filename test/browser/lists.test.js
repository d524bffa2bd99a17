import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { answer, button, createClass, see } from "../support/chromium.js";
import { downloadOf, useGame } from "./setup.js";

const game = useGame(["--no-rate-limit"]);
const TERM = "Week 1\n1. plum - purple\n2. fig - seedy\nWeek 2\n1. pear\n2. lime\n3. fig";

const choose = (page, label) => page.getByLabel("Words", { exact: true }).selectOption({ label });
const paste = (page, text) => page.getByLabel("Paste or type").fill(text);
const cell = (page, name, row) => page.getByLabel(`${name}, row ${row}`, { exact: true });
const setColumn = (page, name, label) =>
  page.getByLabel(name, { exact: true }).selectOption({ label });
const keptWords = async (page, name) =>
  (await (await page.request.get(`/api/lists/${name}`)).json()).entries?.map(({ word }) => word);
const openFile = (page, name, buffer) =>
  page
    .getByLabel("Or open a file")
    .setInputFiles({ name, mimeType: "", buffer: Buffer.from(buffer) });

async function ownList(text) {
  const page = await game.visit("/host");
  await choose(page, "My own words…");
  if (text) await paste(page, text);
  return page;
}

async function keep(page, name) {
  await answer(page, "Name the list", name);
  await see(page, `${name} is kept`);
}

function workbook(sheets, padding = "") {
  const names = Object.keys(sheets);
  const relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const cellXml = (row) => (text, at) =>
    `<c r="${"ABC"[at]}${row}" t="inlineStr"><is><t>${text}</t></is></c>`;
  const rowXml = (cells, at) =>
    Array.isArray(cells)
      ? `<row r="${at + 1}">${cells.map(cellXml(at + 1)).join("")}</row>`
      : cells;
  const files = {
    "xl/styles.xml": `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="d mmmm"/></numFmts><cellXfs>${[0, 20, 9, 164].map((id) => `<xf numFmtId="${id}"/>`).join("")}</cellXfs></styleSheet>`,
    "xl/sharedStrings.xml": "<sst><si><r><t>ha</t></r><r><t>lf</t></r></si></sst>",
    "xl/workbook.xml": `<workbook xmlns:r="${relations}"><sheets>${names.map((name, at) => `<sheet name="${name}" state="${name === "Marks" ? "hidden" : "visible"}" r:id="s${at}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${names.map((name, at) => `<Relationship Id="s${at}" Type="${relations}/${name === "Chart" ? "chartsheet" : "worksheet"}" Target="worksheets/sheet${at}.xml"/>`).join("")}</Relationships>`,
  };
  names.forEach((name, at) => {
    files[`xl/worksheets/sheet${at}.xml`] =
      `<worksheet><sheetData>${sheets[name].map(rowXml).join("")}</sheetData>${padding}</worksheet>`;
  });
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])),
  );
}

test("a paste that reads in two ways is asked about, and the next paste starts afresh", async () => {
  const page = await ownList("Week 3:\nplum, fig\npear, lime");
  await see(page, "Left out: a title");
  await see(page, "2 words ready");
  await see(page, "If the table is wrong, choose “Several words”");
  await page.getByLabel("Each line has").selectOption({ label: "Several words" });
  await see(page, "4 words ready");
  await paste(page, "sol, sun\nmar, sea\npan, bread");
  await see(page, "3 words ready");
  await setColumn(page, "Column 2", "The word");
  expect(await cell(page, "Word", 1).inputValue()).toBe("sun");
  await page.reload();
  expect(await cell(page, "Clue", 1).inputValue()).toBe("sol");
  await page.getByLabel("Hide the list").check();
  expect(await page.content()).not.toContain("bread");
  await page.getByLabel("Homework").check();
  await button(page, "Create the game").click();
  await see(page, "Homework: 3 words");
});

test("one week is taken from a term's list and mended, by keyboard", async () => {
  const page = await ownList(TERM);
  await see(page, "Left out: a repeat");
  await page.getByLabel("Week 1", { exact: true }).press("Space");
  await see(page, "2 words ready");
  await page.getByLabel("Play row 7").press("Space");
  await button(page, "Add a row").press("Enter");
  await expect
    .poll(() => cell(page, "Word", 8).evaluate((input) => input === document.activeElement))
    .toBe(true);
  await page.keyboard.type("k*wi");
  await see(page, "A * stands for a hidden letter");
  await button(page, "Create the game").click();
  await see(page, "Row 8: A * stands");
  await cell(page, "Word", 8).fill("kiwi");
  await keep(page, "Term");
  expect(await keptWords(page, "Term")).toEqual(["pear", "lime", "fig", "kiwi"]);

  await page.goto("/host");
  await choose(page, "My list: Term");
  await button(page, "Only these: Week 1").click();
  await button(page, "Create the game").click();
  await see(page, "Waiting for players");
  expect(await keptWords(page, "Term")).toEqual(["plum", "fig"]);
});

test("no work is lost by creating the game, picking a list or pasting another", async () => {
  const page = await ownList("plum\nfig");
  await page.getByLabel("Name the list").fill("Fruit");
  await button(page, "Create the game").click();
  await see(page, "Waiting for players");
  expect(await keptWords(page, "Fruit")).toEqual(["plum", "fig"]);

  await page.goto("/host");
  await choose(page, "My own words…");
  await paste(page, "oak");
  await choose(page, "My list: Fruit");
  await see(page, "2 words ready");
  await cell(page, "Word", 2).fill("pear");
  await choose(page, "My own words…");
  await expect.poll(() => page.getByLabel("Paste or type").inputValue()).toBe("oak");
  await choose(page, "My list: Fruit");
  await see(page, "2 words ready");
  await paste(page, "lime");
  await button(page, "Add these to Fruit").click();
  await see(page, "3 words ready");
  await paste(page, "elm");
  await button(page, "Create the game").click();
  await see(page, "Waiting for players");
  expect(await keptWords(page, "Fruit")).toEqual(["plum", "pear", "lime"]);
});

test("kept lists that fail to load say so, and none is overwritten unasked", async () => {
  const page = await ownList("plum");
  await keep(page, "Week 1");
  await page.route("**/api/browser", (route) => route.abort());
  await page.goto("/host");
  await see(page, "did not load");
  await choose(page, "My own words…");
  await paste(page, "fig");
  await answer(page, "Name the list", "week  1");
  await see(page, "You have a list called Week 1.");
  expect(await keptWords(page, "Week 1")).toEqual(["plum"]);
  await button(page, "Replace that list with this one").click();
  await button(page, "Replace it").click();
  await expect.poll(() => keptWords(page, "Week 1")).toEqual(["fig"]);
});

test("a workbook opens, its language is proposed, and other files say what to do", async () => {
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
  expect(await page.getByLabel("Language of the words").inputValue()).toBe("de");
  await button(page, "Only these: Winter").click();
  await keep(page, "Term");
  expect(await keptWords(page, "Term")).toEqual(["Bär", "Eis"]);
});

test("a colleague keeps a copy of a shared list and hosts from it, and its CSV reads back", async () => {
  const page = await ownList("-ing - a suffix\nplum");
  await keep(page, "Endings");
  const csv = await downloadOf(page, () => button(page, "Download as CSV").click());
  expect(csv).toEqual({
    name: "Endings.csv",
    text: `\ufeffWord,Clue\r\n"'-ing","a suffix"\r\n"plum",""\r\n`,
  });
  await openFile(page, csv.name, csv.text);
  await see(page, "the columns’ names");
  expect(await cell(page, "Word", 2).inputValue()).toBe("-ing");

  await page.goto("/lists");
  for (const name of ["Share or change: Endings", "Share with a colleague"])
    await button(page, name).click();
  const link = await page.getByLabel("Link to this list").inputValue();
  const colleague = await game.visit(link);
  await button(colleague, "Keep a copy").click();
  await see(colleague, "Endings is kept");
  expect(await keptWords(colleague, "Endings")).toEqual(["-ing", "plum"]);
  const visitor = await game.visit(link);
  await visitor.getByRole("link", { name: "Host a game with it" }).click();
  await see(visitor, "2 words ready");
  await button(visitor, "Create the game").click();
  await see(visitor, "Waiting for players");

  await button(page, "Revoke the link").click();
  await button(page, "Revoke it").click();
  await see(page, "no longer works");
  await colleague.reload();
  await see(colleague, "That list is not here");
});

test("a stale tab asks before it replaces a kept list", async () => {
  const page = await ownList("plum\nfig");
  await keep(page, "Fruit");
  await page.request.put("/api/lists/Fruit", { data: { words: "pear\nlime" } });
  await cell(page, "Word", 1).fill("date");
  await button(page, "Create the game").click();
  await see(page, "changed in another tab");
  expect(await keptWords(page, "Fruit")).toEqual(["pear", "lime"]);
  await button(page, "Replace that list with this one").click();
  await button(page, "Replace it").click();
  await expect.poll(() => keptWords(page, "Fruit")).toEqual(["date", "fig"]);
});

test("an unkept table stays in the menu on the tab's next host page", async () => {
  const page = await ownList("plum\nfig");
  await cell(page, "Word", 1).fill("date");
  await page.goto("/");
  await page.getByRole("link", { name: "Host a game" }).click();
  await choose(page, "Not kept yet: 2 rows");
  expect(await cell(page, "Word", 1).inputValue()).toBe("date");
});

test("a downloaded list keeps its language", async () => {
  const page = await ownList("sol\nmar");
  await page.getByLabel("Language of the words").selectOption("es");
  const { text } = await downloadOf(page, () => button(page, "Download as CSV").click());
  const other = await ownList();
  await openFile(other, "words.csv", text);
  await see(other, "2 words ready");
  expect(await other.getByLabel("Language of the words").inputValue()).toBe("es");
});

test("a clash on one list holds up no other game, and its changes can be discarded", async () => {
  const page = await ownList("plum\nfig");
  await keep(page, "Fruit");
  await page.request.put("/api/lists/Fruit", { data: { words: "pear\nlime" } });
  await cell(page, "Word", 1).fill("date");
  await choose(page, "Animals, with clues");
  await button(page, "Create the game").click();
  await see(page, "Waiting for players");
  await page.goto("/host");
  await choose(page, "My list: Fruit");
  expect(await cell(page, "Word", 1).inputValue()).toBe("date");
  for (const name of ["Discard my changes", "Discard them"]) await button(page, name).click();
  await expect.poll(() => cell(page, "Word", 1).inputValue()).toBe("pear");
});

test("a colleague's link leads back to the changes made to its list", async () => {
  const owner = game.server.client();
  await owner.ok("PUT", "/api/lists/Fruit", { words: "plum\nfig" });
  const page = await game.visit((await owner.ok("POST", "/api/lists/Fruit/share")).shareUrl);
  const host = () => page.getByRole("link", { name: "Host a game with it" }).click();
  await host();
  await cell(page, "Word", 1).fill("date");
  await page.goBack();
  await host();
  expect(await cell(page, "Word", 1).inputValue()).toBe("date");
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
  await keep(page, "Slow");
  await see(page, "Creating the game keeps it too.");
  await button(page, "Keep").click();
  await expect.poll(() => keptWords(page, "Slow")).toEqual(["plum", "pear"]);

  await paste(page, "lime");
  await answer(page, "Name the list", "slow");
  await button(page, "Replace that list with this one").click();
  await button(page, "Replace it").click();
  await expect
    .poll(() => page.getByRole("option", { name: "My list" }).allInnerTexts())
    .toEqual(["My list: slow"]);
});

test("a week has its sub-headings, and no other week's word comes back with other columns", async () => {
  const week = (number, lines) => `Week ${number}\n${lines[0]}\nTricky words:\n${lines[1]}`;
  const page = await ownList(
    [
      week(1, ["plum - prune", "fig - figue"]),
      week(2, ["pear - poire", "lime - citron"]),
      week(3, ["plum - prune", "date - datte"]),
    ].join("\n"),
  );
  await button(page, "Only these: Week 2").click();
  await setColumn(page, "Column 2", "The word");
  await keep(page, "Second");
  expect(await keptWords(page, "Second")).toEqual(["poire", "citron"]);
  await button(page, "Only these: Week 3").click();
  await see(page, "2 words ready");
  await page.getByLabel("All the words").check();
  await see(page, "5 words ready");
});

test("lines that are pasted into a row, or added to a list, are rows, less the repeats", async () => {
  const page = await ownList("plum\nfig");
  await button(page, "Add a row").click();
  await cell(page, "Word", 3).evaluate((field) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "pear - green\r\nfig\r\nlime\r\n");
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  });
  await keep(page, "Fruit");
  expect(await cell(page, "Clue", 3).inputValue()).toBe("green");
  await paste(page, "lime\ndate");
  await button(page, "Add these to Fruit").click();
  await button(page, "Keep").click();
  await expect
    .poll(() => keptWords(page, "Fruit"))
    .toEqual(["plum", "fig", "pear", "lime", "date"]);
});

test("the table says what it made of notation, in whichever column, and can keep it as typed", async () => {
  const page = await ownList("small - petit(e)\nspeed - km/h");
  await setColumn(page, "Column 2", "The word");
  await see(page, "Played as petit. Also right: petite");
  await keep(page, "Forms");
  expect(await keptWords(page, "Forms")).toEqual(["petit", "km"]);
  await page.goto("/host?list=Forms");
  await page.getByLabel("Keep brackets and slashes as typed").check();
  await button(page, "Keep").click();
  await expect.poll(() => keptWords(page, "Forms")).toEqual(["petit(e)", "km/h"]);
});

test("a register opens from a file, and one with too many pupils is not sent", async () => {
  const page = await game.visit("/classes");
  const sheet = [
    ["Nazwisko", "Imię"],
    ["Lis", "Ewa"],
    ["Kot", "Jan"],
  ];
  await openFile(page, "4b.xlsx", workbook({ sheet }));
  await see(page, "2 pupils");
  expect(await cell(page, "Name", 3).inputValue()).toBe("Jan Kot");
  const sent = [];
  page.on("request", (request) => request.method() === "POST" && sent.push(request.url()));
  await openFile(page, "school.txt", "Ewa\n".repeat(201));
  await see(page, "A class holds 200 pupils");
  await page.locator("form [type=submit]").click();
  await page.getByRole("alert").getByText("200").waitFor();
  expect(sent).toEqual([]);
});

test("renaming a pupil to a name in the class asks first", async () => {
  const page = await game.visit("/classes");
  const made = await page.request.post("/api/classes", {
    data: { name: "4B", pupils: ["Ann", "Bo"] },
  });
  await page.goto(`/c/${(await made.json()).code}`);
  await button(page, "Change Bo").click();
  await answer(page, "New name for Bo", " ann");
  await button(page, "Rename with a number").click();
  await button(page, "Change ann (2)").waitFor();
});

test("the count and the first words are beside Create, and the words go when the list is hidden", async () => {
  const page = await ownList("Week 1\nplum\nforward(s)");
  await page.setViewportSize({ width: 320, height: 568 });
  const summary = page.locator(".create .first-words");
  await expect.poll(() => summary.innerText()).toBe("3 words plum · forward · forwards");
  const { y, height } = await summary.boundingBox();
  expect(y + height).toBeLessThanOrEqual(568);
  await page.getByLabel("Hide the list from the class").check();
  await expect.poll(() => summary.innerText()).toBe("3 words");
});

test("an English list of loan words reads back from its CSV as English", async () => {
  const page = await ownList("piñata\njalapeño");
  const language = page.getByLabel("Language of the words");
  await language.selectOption("en");
  const { name, text } = await downloadOf(page, () => button(page, "Download as CSV").click());
  await openFile(page, name, text);
  await see(page, "the columns’ names");
  expect(await language.inputValue()).toBe("en");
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
  await keep(page, "Times");
  expect((await (await page.request.get("/api/lists/Times")).json()).entries).toEqual([
    { word: "break", clue: "10:30" },
    { word: "half", clue: "50%" },
    { word: "birthday", clue: "3 January" },
  ]);
});

test("she says what parts the cells and what each column is, before an edit and after it", async () => {
  const page = await ownList("Jan / oak / elm / ash\nFeb / yew / fir / box");
  await page.getByLabel("Each line has").selectOption({ label: "Columns, with / between" });
  await setColumn(page, "Column 1", "A heading");
  await setColumn(page, "Column 3", "More words");
  await see(page, "6 words ready");
  await setColumn(page, "Column 4", "Nothing");
  await button(page, "Only these: Feb").click();
  await see(page, "2 words ready");
  expect(await page.locator(".first-words span").innerText()).toBe("yew · fir");

  await paste(page, "Owls\tLarks\noak\tyew\nelm\tfir");
  await page.getByLabel("Each line has").selectOption({ label: "Columns from a table" });
  await page.getByLabel("The first row names the columns").check();
  await cell(page, "Word", 2).fill("ash");
  await setColumn(page, "Larks", "More words");
  await button(page, "Only these: Owls").click();
  await keep(page, "Owls");
  expect(await keptWords(page, "Owls")).toEqual(["ash", "elm"]);
});

test("My lists opens, copies, renames and deletes a list", async () => {
  const page = await game.visit("/lists");
  await page.getByRole("link", { name: "New list" }).click();
  await paste(page, "año\nmar");
  await keep(page, "Sea");
  await page.getByRole("link", { name: "My lists" }).click();
  await see(page, "2 words · Spanish");
  for (const name of ["Share or change: Sea", "Make a copy", "Share or change: Sea (2)"])
    await button(page, name).click();
  await answer(page, "New name for Sea (2)", "Land");
  await page.getByRole("link", { name: "Land" }).click();
  await cell(page, "Word", 2).fill("sol");
  await button(page, "Keep").click();
  await see(page, "Land is kept");
  await page.goto("/lists");
  for (const name of ["Share or change: Sea", "Delete this list", "Delete it"])
    await button(page, name).click();
  await see(page, "Sea is deleted");
  expect([await keptWords(page, "Sea"), await keptWords(page, "Land")]).toEqual([
    undefined,
    ["año", "sol"],
  ]);
});

test("a register is mended in its table, where a long name is marked in its row", async () => {
  const page = await game.visit("/classes");
  await page.getByLabel("Name of the class").fill("4B");
  await page
    .getByLabel("Pupils’ names")
    .fill(`Lis\tEwa\tOwls\n${"K".repeat(30)}\tJan\tLarks\nLeft\tBo\tOwls`);
  await setColumn(page, "Column 2", "Name, or first name");
  await setColumn(page, "Column 3", "Group");
  await page.getByRole("listitem").getByText("A name has 1 to 30 characters.").waitFor();
  await button(page, "Create the class").click();
  await see(page, "Mend or untick the rows");
  await cell(page, "Name", 2).fill("Jan K");
  await page.getByLabel("Add row 3").uncheck();
  await page.getByLabel("More names").fill("Ola");
  await page.reload();
  await createClass(page);
  const [, , code] = new URL(page.url()).pathname.split("/");
  const { pupils } = await (await page.request.get(`/api/classes/${code}`)).json();
  expect(pupils.map(({ name, group }) => [name, group])).toEqual([
    ["Ewa Lis", "Owls"],
    ["Jan K", "Larks"],
    ["Ola", undefined],
  ]);
});
