import { expect, test } from "vitest";
import { LOCALES } from "#common/text/i18n";
import { unfoldList } from "../support/forms.js";
import { openInCalc } from "../support/libreoffice.js";
import { button, press, see } from "../support/page.js";
import { sayIn } from "../support/say.js";
import { doHomework, school, spellHomework } from "../support/school.js";
import { bytesOf, useGame } from "./setup.js";

const game = useGame();

const workbookFrom = (page, label = "Download for Excel") =>
  bytesOf(page, () => press(page, label));

test("marks are numbers under different headings, and names stay text", async () => {
  const made = await school(game.server.client, ["=1+1", "007", "Cy"]);
  const pupil = await made.signIn("=1+1");
  const week = { format: "homework", title: "Week", words: "ox\nemu", shuffle: false };
  for (const tries of [["ox", "emoo,emu"], ["ox"]])
    await spellHomework(pupil, await made.host({ ...week, rules: "spelling" }), ...tries);
  await doHomework(await made.signIn("007"), await made.host(week), "ox", "emu");
  await expect.poll(async () => (await made.table())["007"][2]).toBe("2/2");

  const { name, buffer } = await workbookFrom(
    await game.visit(`/c/${made.code}/marks`, { as: made.teacher }),
  );
  const sheets = await openInCalc(buffer);
  expect(name).toBe("Marks of 4B.xlsx");
  const [headings, ...rows] = sheets.Spelling;
  const [week1, week2] = [sheets.Details[1][1], sheets.Details[2][1]];
  expect(week2).toBe(`${week1} (2)`);
  expect(headings.slice(4)).toEqual(
    [week1, week2].flatMap((week) =>
      ["First go", "Days", "Latest go"].map((part) => `${week}: ${part}`),
    ),
  );
  expect(rows).toContainEqual(["=1+1", 2, 4, 0.5, 1, 1, null, 1, 1, null]);
  expect(rows).toContainEqual(["Cy", ...Array(9).fill(null)]);
  expect(sheets["Guessing letters"]).toContainEqual(["007", 2, 2, 1, 2]);
  expect(sheets.Details).toContainEqual(["=1+1", week2, "Spelling", 1, 2, 1, null, null]);

  const [header] = (await made.teacher.get(`${made.path}/marks.csv`)).split("\r\n");
  expect(new Set(header.split(",")).size).toBe(8);
});

test("a game's workbook counts first tries and marks the second, in its reader's language", async () => {
  const made = await school(game.server.client, ["Ann"]);
  const code = await made.host({ format: "homework", words: "ox\nemu", shuffle: false });
  const ann = await made.signIn("Ann");
  await doHomework(ann, code, "ox", "");
  await ann.do(code, "again", { missed: true });
  await ann.do(code, "play");
  await ann.guesses(code, "emu");

  const [page, say] = [
    await game.visit(`/s/${code}`, { as: made.teacher, locale: "de" }),
    await sayIn("de"),
  ];
  await button(page, say("Results")).click();
  const { name, buffer } = await workbookFrom(page, say("Download for Excel"));
  const sheets = await openInCalc(buffer);
  expect(name).toBe("Ergebnisse - 4B.xlsx");
  expect(sheets[say("Report")]).toEqual([
    ["Name", "Gesamt", "Maximum", "ox", "emu"],
    ["Ann", 1, 2, 1, 0],
  ]);
  expect(sheets.Ergebnisse.map(([, word, , , attempt]) => [word, attempt])).toEqual([
    ["Wort", "Versuch"],
    ["ox", 1],
    ["emu", 1],
    ["emu", 2],
  ]);
});

test("a spelling game's workbook says what each pupil wrote, and what they looked at", async () => {
  const made = await school(game.server.client, ["Ann"]);
  const code = await made.host({ format: "homework", rules: "spelling", words: "ox\nemu" });
  const ann = await made.signIn("Ann");
  await spellHomework(ann, code, "oks,ox");
  await ann.do(code, "play");
  await ann.do(code, "solve", { word: "emu", looked: true });
  const page = await game.visit(`/s/${code}`, { as: made.teacher });
  await press(page, "Class report");
  const { Report, Results } = await openInCalc((await workbookFrom(page)).buffer);
  expect(Report).toEqual([
    ["Name", "Total", "Out of", "Looked at", "ox", "emu"],
    ["Ann", 1, 2, 1, 0, 1],
  ]);
  expect(Results.map((row) => row.slice(5).filter(Boolean))).toEqual([
    ["First written as", "Looked at"],
    ["oks"],
    ["emu", "Yes"],
  ]);
});

test.each(LOCALES)("a list's workbook, made in %s, opens as the same list", async (locale) => {
  const [teacher, say] = [game.server.client(), await sayIn(locale)];
  const entries = [
    { word: "Paris", clue: "City" },
    { word: "vieux", clue: "old, aged", also: ["vieille"] },
  ];
  await teacher.ok("PUT", "/api/lists/Out", { entries, language: "fr" });
  const page = await game.visit("/host?list=Out", { as: teacher, locale });
  await unfoldList(page, say);
  const { name, buffer } = await workbookFrom(page, say("Download for Excel"));
  await page.locator("#file").setInputFiles({ name, mimeType: "", buffer });
  await see(page, "vieille");
  await page.locator(".left-out").waitFor();
  await page.getByLabel(say("Name the list, to keep it for next time")).fill("In");
  await button(page, say("Keep")).click();
  await expect
    .poll(async () => (await teacher.request("GET", "/api/lists/In")).body)
    .toMatchObject({ entries, language: "fr" });
});

test("the teams' first download is a workbook with their points", async () => {
  const { page, client, code } = await game.host({
    format: "teams",
    words: "ox",
    teams: ["Owls", "Larks"],
  });
  await client.do(code, "deal");
  await client.guesses(code, "ox");
  await press(page, "Results");
  await page.getByLabel("Enter the filename").waitFor();
  expect(await page.locator("main .primary").first().innerText()).toBe("Download for Excel");
  expect((await openInCalc((await workbookFrom(page)).buffer)).Teams).toEqual([
    ["Team", "Score"],
    ["Owls", 1],
    ["Larks", 4],
  ]);
});
