// A class's week of spelling, on a server whose clock the test moves.

import { expect, test } from "vitest";
import { PHONE } from "../support/chromium.js";
import { createGame, fillGame, showMoreOptions } from "../support/forms.js";
import { button, link, mainText, open, press, see } from "../support/page.js";
import { spell } from "../support/play.js";
import { heardOn, VOICES } from "../support/voices.js";
import { makeClass, marksOf, useCalendar, visitAs } from "./calendar.js";

const { device, moveTo } = useCalendar();
const OLD_TABLET = { viewport: { width: 768, height: 1024 }, hasTouch: true, isMobile: true };

const withVoices = (voices, options) => device({ locale: "en-GB", voices, ...options });

/** A word by the keys on the screen. */
async function tap(page, word) {
  const names = { " ": "space", "'": "apostrophe", "-": "hyphen" };
  for (const key of word) await button(page, names[key] ?? key).dispatchEvent("click");
  await button(page, "Check the word").dispatchEvent("click");
  await page.waitForFunction(
    (typed) => document.querySelector(".whole-word")?.value !== typed,
    word,
  );
}

async function misspell(page, wrong, right) {
  for (const word of [wrong, right]) await spell(page, word);
  await see(page, "You wrote");
  await spell(page, right, "Copy it here");
}

async function set(teacher, { path }, choices) {
  await teacher.goto(path);
  await link(teacher, "Host a game").click();
  await fillGame(teacher, { format: "Homework", rules: "Spell the words", ...choices });
}

const saidOn = async (page) => (await heardOn(page)).map(({ text }) => text);

async function nextHeard(page) {
  await page.waitForFunction(() => window.heard.length > 0);
  return (await saidOn(page))[0];
}

test("a week's marks equal a hand count, and misspelling every word scores 0", {
  timeout: 300_000,
}, async () => {
  const teacher = await withVoices(VOICES);
  const oak = await makeClass(teacher, "Oak", "Ann\nBo\nCy\nDi");
  const [ann, bo, cy] = [
    await withVoices(VOICES, PHONE),
    await withVoices(VOICES, OLD_TABLET),
    await withVoices([], PHONE),
  ];

  // Monday, by ear. Bo knows every word and misspells it, Cy's phone has no voice, and Di is away.
  const words = "because - I ran because it rained.\ndon't";
  await set(teacher, oak, { title: "Ear", words, due: "2027-09-07" });
  await showMoreOptions(teacher);
  expect(await teacher.getByLabel("Picture").inputValue()).toBe("balloons");
  await createGame(teacher, "Sign-in cards");
  for (const [name, page] of Object.entries({ Ann: ann, Bo: bo, Cy: cy })) {
    await page.goto(`${oak.path}#${oak.codes[name]}`);
    await press(page, "Open Ear");
  }
  await ann.waitForFunction(() => window.heard?.length > 0);
  expect(await heardOn(ann)).toMatchObject([
    { text: "because", rate: 0.7, voice: "Daniel" },
    { text: "I ran because it rained." },
    { text: "because" },
  ]);
  expect(await ann.locator("body").innerHTML()).not.toMatch(
    /because|Invite|Results|Enter a letter/,
  );
  await tap(ann, "because");
  expect(await nextHeard(ann)).toBe("Well done!");
  await press(ann, "Next word");
  expect(await nextHeard(ann)).toBe("don't");
  await tap(ann, "dont");
  // Only the hard part.
  await tap(ann, "'");
  await see(ann, "You wrote");
  await tap(ann, "don't");
  await open(ann, "See my score", "You spelt 1 of 2.");
  await misspell(bo, "becouse", "because");
  await press(bo, "Next word");
  await misspell(bo, "dont", "don't");
  // With no voice, the word is shown after some seconds.
  await press(cy, "Cover it, and write it");
  await spell(cy, "because");
  await see(cy, "Well spelt!");

  // Tuesday, French by clue.
  await moveTo(1);
  await set(teacher, oak, {
    title: "French",
    words: "le garçon - the boy\nla sœur - the sister",
  });
  await teacher.getByLabel("How they get each word").selectOption("clue");
  await createGame(teacher, "Sign-in cards");
  await visitAs(ann, oak, "Ann");
  await open(ann, "Open French", "the boy");
  await tap(ann, "le garçon");
  await press(ann, "Next word");
  await tap(ann, "la soeur");
  await see(ann, "Well spelt!");
  expect(await saidOn(ann)).toEqual([]);
  await visitAs(bo, oak, "Bo");
  await press(bo, "Open French");
  await misspell(bo, "le garcon", "le garçon");

  // Wednesday, a race that the teacher's screen dictates.
  await moveTo(2);
  for (const [name, page] of Object.entries({ Ann: ann, Bo: bo })) await visitAs(page, oak, name);
  await set(teacher, oak, {
    format: "Race",
    title: "Race",
    words: "friend\nuntil",
    rules: "Spell the words",
  });
  await createGame(teacher, "Not here yet");
  await see(teacher, "2 players in");
  for (const [deal, word, wrong] of [
    ["Deal the first word", "friend", "freind"],
    ["Deal the next word", "until", "untill"],
  ]) {
    await button(teacher, deal).click();
    expect(await nextHeard(teacher)).toBe(word);
    expect(await teacher.locator("body").innerHTML()).not.toContain(`>${word}`);
    await spell(ann, word);
    // Letters that follow straight on from the last word's copy are not taken as a try.
    await bo.waitForTimeout(1_000);
    await misspell(bo, wrong, word);
    await see(teacher, "1 of 2 spelt it");
    expect(await teacher.locator("body").innerHTML()).not.toContain(wrong);
  }
  expect([await saidOn(ann), await saidOn(bo)]).toEqual([[], []]);

  // Ann practises on two later days.
  for (const day of [3, 4]) {
    await moveTo(day);
    await visitAs(ann, oak, "Ann");
    expect(await ann.locator("h2:text-is('My words') ~ ul").innerText()).toBe("don't");
    await press(ann, "Practise my words");
    await tap(ann, "don't");
    await see(ann, "Well spelt!");
  }
  await open(ann, "Back to Oak", "You have learnt 1 word.");

  expect(await marksOf(teacher, oak)).toEqual([
    "Ann | 5/6 | 1/2 1 day | 2/2 1 day | 2/2",
    "Bo | 0/6 | 0/2 1 day | 0/2 1 not done 1 day | 0/2",
    "Cy | 1/2 | 1/2 1 not done 1 looked at 1 day | – | –",
    "Di | – 1 not started | – | – | –",
    "Class average | 43% | 33% | 50% | 50%",
  ]);
  await link(teacher, "Bo").click();
  await expect
    .poll(() => teacher.locator(".slip tr[lang]").allInnerTexts())
    .toEqual([
      "because\tbecouse",
      "don't\tdont",
      "le garçon\tle garcon",
      "friend\tfreind",
      "until\tuntill",
    ]);
  expect(await mainText(teacher)).not.toMatch(/Ann|Cy/);
});
