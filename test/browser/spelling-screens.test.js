import { expect, test } from "vitest";
import { PHONE } from "../support/chromium.js";
import { wordsBox } from "../support/forms.js";
import { answer, button, open, press, see } from "../support/page.js";
import { enterName, spell } from "../support/play.js";
import { doHomework, school, spellHomework } from "../support/school.js";
import { VOICES } from "../support/voices.js";
import { check } from "./screen-check.js";
import { useGame } from "./setup.js";

const game = useGame();
const LONG_NAME = "Maximiliana Wolfeschlegelstein";
const NAMES = [LONG_NAME, ...Array.from({ length: 29 }, (_, at) => `Pupil ${at + 2}`)];
const WORDS = "because - I stayed in because it rained.\nonomatopoeia\nice cream";

const pageOf = (as, path, options) => game.visit(path, { as, voices: VOICES, ...options });

test("a pupil's screens", async () => {
  const code = await game.server
    .client()
    .create({ format: "homework", rules: "spelling", words: WORDS, picture: "balloons" });
  const page = await pageOf(null, `/s/${code}`);
  await enterName(page, LONG_NAME);
  await button(page, "Say the word").waitFor();
  await check(page, "spell-hear");
  await spell(page, "becouse");
  await see(page, "Not yet");
  await check(page, "spell-mend");
  await spell(page, "because");
  await see(page, "You wrote");
  await check(page, "spell-copy");
  await spell(page, "because", "Copy it here");
  await open(page, "Next word", "word 2");
  await open(page, "Options", "Hear this voice");
  await page.getByLabel("Show me each word").check();
  await check(page, "spell-options");
  await page.goBack();
  await see(page, "Cover it");
  await check(page, "spell-look");
  await press(page, "Cover it, and write it");
  await spell(page, "onomatopoeia");
  await button(page, "Next word").waitFor();
  await check(page, "spell-right");
});

test.each([
  ["fr", "l’après-midi - the afternoon"],
  ["el", "καλημέρα - good morning"],
])("in %s every key is on the first screen of a phone", async (language, words) => {
  const code = await game.server
    .client()
    .create({ format: "homework", rules: "spelling", prompt: "clue", words, language });
  const page = await pageOf(null, `/s/${code}`, {
    ...PHONE,
    viewport: { width: 360, height: 640 },
  });
  await enterName(page, "Zoë");
  const keys = () => page.locator(".keyboard").boundingBox();
  const before = await keys();
  await spell(page, words[0]);
  await see(page, "Not yet");
  expect(await keys()).toEqual(before);
  expect(before.y + before.height + (await page.evaluate(() => scrollY))).toBeLessThanOrEqual(640);
  await check(page, `spell-clue-${language}`);
});

test("a teacher's screens", async () => {
  const fourB = await school(game.server.client, NAMES);
  const { teacher, code, host, signIn } = fourB;
  const pupils = await Promise.all(NAMES.slice(0, 6).map((name) => signIn(name)));
  const tries = [
    ["because", "onomatopoeia", "ice cream"],
    ["becouse,because", "onomatopeia,onomatopoeia", "ice cream"],
    ["because", "onomatopeia,a,b"],
    ["becos,because"],
  ];
  for (const week of [1, 2, 3]) {
    const due = week < 3 ? "2020-01-01" : undefined;
    const homework = await host({
      format: "homework",
      rules: "spelling",
      words: WORDS,
      title: `Week ${week}`,
      due,
    });
    for (const [at, pupil] of pupils.slice(0, 7 - week).entries())
      await spellHomework(pupil, homework, ...tries[(at + week) % 4]);
  }
  await doHomework(pupils[0], await host({ format: "homework", words: "ox\nemu" }), "ox", "");
  const race = await host({ rules: "spelling", words: WORDS, count: 3 });
  for (const pupil of pupils) await pupil.do(race, "play");
  const page = await pageOf(teacher, `/s/${race}`);
  await open(page, "Deal the first word", "Say the word");
  await check(page, "spell-race");
  for (const [at, pupil] of pupils.entries())
    await pupil.do(race, "solve", { word: tries[at % 4][0].split(",")[0], looked: at === 1 });
  await open(page, "Close the word", "Still writing");
  await check(page, "spell-race-closing");
  await open(page, "Close it anyway", "Leaders");
  await check(page, "spell-race-closed");
  await open(page, "Results", "Class report");
  await open(page, "Class report", "Commonest misspellings");
  await check(page, "spell-report");
  await page.goto(`/c/${code}/marks`);
  await see(page, "hardest words");
  await check(page, "spell-marks");
  await page.getByRole("link", { name: LONG_NAME }).first().click();
  await see(page, "Last written as");
  await check(page, "spell-slip");
  await page.goto(`/c/${code}/slips`);
  await see(page, "Pupil 30");
  expect(await page.locator(".slip").last().innerText()).toContain("No word has been tried yet.");
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(30);
  await page.goto(`/host?class=${code}&format=homework`);
  await wordsBox(page).fill(WORDS);
  await see(page, "3 words · English");
  await check(page, "spell-host");

  const teams = await teacher.create({ format: "teams", rules: "spelling", words: WORDS });
  await page.goto(`/s/${teams}`);
  await open(page, "Deal the first word", "Say the word");
  await spell(page, "becouse");
  await see(page, "Not yet");
  await check(page, "spell-teams");

  const home = await pageOf(null, `/c/${code}`);
  await answer(home, "Enter your personal code", fourB.pupil(LONG_NAME).personalCode);
  await see(home, "Hello,");
  await check(home, "spell-pupil-home");
});
