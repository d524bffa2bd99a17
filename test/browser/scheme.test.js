// A teacher with no list sets the spelling scheme, and teaches a week of it.

import { expect, test } from "vitest";
import { PHONE } from "../support/chromium.js";
import { createGame, formatChoice, keepList, setHomework, wordsMenu } from "../support/forms.js";
import { button, link, mainText, open, press, see } from "../support/page.js";
import { spell } from "../support/play.js";
import { school } from "../support/school.js";
import { heardOn, VOICES } from "../support/voices.js";
import { check } from "./screen-check.js";
import { useGame } from "./setup.js";

const game = useGame();
const LEVELS = { Larks: "core", Owls: "harder", Wrens: "easier" };
const PUPILS = Object.keys(LEVELS).map((group, at) => ({ name: `Pupil ${at}`, group }));

async function weekOf(year, week) {
  const { units, entries } = await game.server.client().get(`/api/schemes/en-year-${year}`);
  const { name, rule } = units[week - 1];
  const at = (level) => entries.filter(({ unit, group }) => unit === name && group === level);
  return { name, rule, at, wordsAt: (level) => at(level).map(({ word }) => word) };
}

/** From the class's page. Six taps, with the one that sends the form; a menu's choice is two. */
async function chooseLevels(made) {
  const page = await game.visit(`/c/${made.code}`, { as: made.teacher, voices: VOICES });
  await link(page, "Set homework").click();
  await page.getByLabel("Level for Owls").waitFor();
  await wordsMenu(page).selectOption("scheme:en-year-4");
  await see(page, (await weekOf(4, 1)).rule);
  await page.getByLabel("Level for Owls").getByLabel("Harder").check();
  await page.getByLabel("Level for Wrens").getByLabel("Easier").check();
  return page;
}

test("a term of Year 4 is set to three groups in 7 taps, taught, and done by a pupil of each", async () => {
  const made = await school(game.server.client, PUPILS, { name: "Oak" });
  const [page, week] = [await chooseLevels(made), await weekOf(4, 1)];
  await check(page, "scheme");
  await page.getByLabel("Set one each week").check();
  await setHomework(page);
  await link(page, `Teach it: ${week.name}`).click();
  expect((await made.teacher.get(made.path)).games).toHaveLength(36);

  const [{ word, clue }] = week.at("core");
  await open(page, word, clue);
  expect((await heardOn(page)).map(({ text }) => text)).toEqual([word, clue]);
  expect(await mainText(page)).toContain(week.rule);
  expect(await mainText(page)).not.toMatch(/Owls|Larks|Wrens|easier|core|harder/i);
  await check(page, "week-board");

  await link(page, "Sheets to print").click();
  await see(page, "Owls · 1 pupil");
  await page.emulateMedia({ media: "print" });
  expect(await page.locator(".paper tbody th").allInnerTexts()).toEqual(
    Object.values(LEVELS).flatMap(week.wordsAt),
  );
  expect(await mainText(page)).not.toMatch(/Owls|Larks|Wrens|easier|core|harder/i);
  expect(
    (await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g),
  ).toHaveLength(3);
  await page.emulateMedia({ media: null });
  await link(page, "Test on paper").click();
  await see(page, week.at("easier")[0].clue);

  for (const { name, group } of PUPILS) {
    const pupil = await game.visit(`/c/${made.code}`, {
      ...PHONE,
      voices: VOICES,
      as: await made.signIn(name),
    });
    await open(pupil, `I’m ${name}`, week.rule);
    await press(pupil, `Open ${week.name}`);
    await spell(pupil, week.wordsAt(LEVELS[group])[0]);
    await see(pupil, "Well spelt!");
  }
  await page.goto(`/set?class=${made.code}`);
  await see(page, (await weekOf(4, 13)).rule);
  await page.locator("summary", { hasText: "opens" }).waitFor();
});

test("the next week takes two taps on another device, with a group on another year", async () => {
  const made = await school(game.server.client, PUPILS, { name: "Oak" });
  const page = await chooseLevels(made);
  await press(page, "Another year: Larks");
  await page.getByLabel("Year for Larks").selectOption("en-year-2");
  await see(page, "Year 2 · 10 words");
  await setHomework(page);
  await button(page, "Change Week 1").waitFor();

  const laptop = await game.visit(`/c/${made.code}`, { as: made.teacher });
  await link(laptop, "Set homework").click();
  await see(laptop, "Year 2 · 10 words");
  await setHomework(laptop);
  await button(laptop, "Change Week 2").waitFor();
  const { games } = await made.teacher.get(made.path);
  const set = await Promise.all(
    games.slice(3).map(({ code }) => made.teacher.get(`${made.path}/games/${code}/words`)),
  );
  const [lower, own] = [await weekOf(2, 2), await weekOf(4, 2)];
  expect(set.map(({ rule, entries }) => [rule, entries.map(({ word }) => word)])).toEqual([
    [lower.rule, lower.wordsAt("core")],
    [own.rule, own.wordsAt("harder")],
    [own.rule, own.wordsAt("easier")],
  ]);
});

test("with no class, a week is played on the whiteboard, and a year is kept as a copy", async () => {
  const [page, week] = [await game.visit("/", { voices: VOICES }), await weekOf(1, 5)];
  await link(page, "Spelling scheme").click();
  await page.getByLabel("Week or lesson").selectOption(week.name);
  await page.getByLabel("Level").selectOption("easier");
  await expect
    .poll(() => page.locator(".first-words").innerText())
    .toContain(week.wordsAt("easier").join(" · "));
  await formatChoice(page, "Teams").check();
  await createGame(page, "Get into your teams");
  const view = await (await page.request.get(page.url().replace("/s/", "/api/sessions/"))).json();
  expect(view).toMatchObject({ title: week.name, wordCount: 6, capitals: "count" });

  await page.goto("/host?scheme=en-year-1");
  await see(page, "936 words");
  await keepList(page, "Mine");
  expect((await (await page.request.get("/api/lists/Mine")).json()).entries).toHaveLength(936);
});
