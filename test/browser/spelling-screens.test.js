import { expect, test } from "vitest";
import { PHONE } from "../support/chromium.js";
import { button, open, press, see } from "../support/page.js";
import { enterName, spell } from "../support/play.js";
import { school } from "../support/school.js";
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

test("a host's screens", async () => {
  const { teacher, host, signIn } = await school(game.server.client, NAMES);
  const pupils = await Promise.all(NAMES.slice(0, 6).map((name) => signIn(name)));
  const tries = ["because", "becouse", "because", "becos"];
  const race = await host({ rules: "spelling", words: WORDS, count: 3 });
  for (const pupil of pupils) await pupil.do(race, "play");
  const page = await pageOf(teacher, `/s/${race}`);
  await open(page, "Deal the first word", "Say the word");
  await check(page, "spell-race");
  for (const [at, pupil] of pupils.entries())
    await pupil.do(race, "solve", { word: tries[at % 4], looked: at === 1 });
  await open(page, "Close the word", "Still writing");
  await check(page, "spell-race-closing");
  await open(page, "Close it anyway", "Leaders");
  await check(page, "spell-race-closed");
  await open(page, "Results", "Class report");
  await open(page, "Class report", "Commonest misspellings");
  await check(page, "spell-report");

  const teams = await teacher.create({ format: "teams", rules: "spelling", words: WORDS });
  await page.goto(`/s/${teams}`);
  await open(page, "Deal the first word", "Say the word");
  await spell(page, "becouse");
  await see(page, "Not yet");
  await check(page, "spell-teams");
});
