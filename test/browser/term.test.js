// Two classes over three weeks, on a server whose clock the test moves.

import { expect, test } from "vitest";
import { PHONE } from "../support/chromium.js";
import { hostForClass } from "../support/forms.js";
import { answer, button, link, open, press, see } from "../support/page.js";
import { giveUp, spell, type } from "../support/play.js";
import { codeIn, makeClass, marksOf, useCalendar, visitAs } from "./calendar.js";
import { downloadOf } from "./setup.js";

const { game, device, moveTo } = useCalendar();

async function host(teacher, { path }, { title, words, due }) {
  await teacher.goto(path);
  const [format, rules] = [due ? "Homework" : "Race", "Guess the letters"];
  await hostForClass(teacher, { format, words: words.join("\n"), rules, title, due });
  return codeIn(teacher);
}

/** Each word is the letters to type, or "" to give up. */
async function playWords(page, ...words) {
  for (const [at, letters] of words.entries()) {
    if (at > 0) await press(page, "Next word");
    if (letters) await type(page, letters);
    else await giveUp(page);
    await see(page, "The word was");
  }
}

async function doHomework(page, title, ...words) {
  await button(page, `Open ${title}`).click();
  await playWords(page, ...words);
}

test("two classes' marks equal a hand count, and a key brings them back", {
  timeout: 300_000,
}, async () => {
  const teacher = await device();
  const oak = await makeClass(teacher, "Oak", "No.\tFirst name\n1\tLucía\n2\tBo\n3\tCy\n4\tDi");
  const elm = await makeClass(teacher, "Elm", "1. Bo\n2. Eve");
  const [phone, laptop, computer, evesPhone] = [
    await device({ ...PHONE, voices: null }),
    await device(),
    await device(),
    await device(PHONE),
  ];

  // Week 1. Lucía scans her card and waits; Bo picks his name in the lobby. Di is away all term.
  await phone.goto(`${oak.path}#${oak.codes.Lucía}`);
  await see(phone, "Hello, Lucía");
  expect(phone.url()).not.toContain("#");
  const race = await host(teacher, oak, { title: "Race 1", words: ["ox", "emu"] });
  await see(phone, "You’re in, Lucía!");
  await computer.goto("/");
  await answer(computer, "Have a game or class code?", race);
  await see(computer, "Who is playing?");
  await teacher.getByRole("button", { name: /Let pupils pick/ }).click();
  await press(computer, "Bo", "Yes, I’m Bo");
  await see(computer, oak.codes.Bo);
  await press(computer, "Go on");
  await see(teacher, "Not here yet: Cy, Di");
  expect(await teacher.content()).not.toMatch(/[A-Z]{5}-[A-Z]{5}/);
  await press(teacher, "Deal the first word");
  await playWords(phone, "ox");
  await playWords(computer, "ox");
  await press(teacher, "Deal the next word");
  await see(phone, "word 2");
  await playWords(phone, "emu");
  await playWords(computer, "");

  await host(teacher, elm, { title: "Elm 1", words: ["fig"], due: "2027-09-10" });
  await evesPhone.goto("/");
  await answer(evesPhone, "Have a game or class code?", elm.code.toLowerCase());
  await answer(evesPhone, "Enter your personal code", elm.codes.Eve);
  await doHomework(evesPhone, "Elm 1", "fig");

  // Week 2. Lucía begins on her phone and ends on a laptop. Bo and Cy share the computer, and Cy is late.
  await moveTo(7);
  await host(teacher, oak, { title: "Week 2", words: ["ant", "bee"], due: "2027-09-15" });
  await visitAs(phone, oak, "Lucía");
  await doHomework(phone, "Week 2", "ant");
  await laptop.goto(oak.path);
  await answer(laptop, "Enter your personal code", oak.codes.Lucía);
  await press(laptop, "Open Week 2", "Next word");
  await playWords(laptop, "");
  await visitAs(computer, oak, "Bo");
  await doHomework(computer, "Week 2", "ant", "be");
  await moveTo(10);
  await computer.goto(oak.path);
  await see(computer, "Who is playing?");
  expect(await computer.content()).not.toMatch(/Week 2|to learn/);
  await answer(computer, "Enter your personal code", oak.codes.Cy);
  await doHomework(computer, "Week 2", "", "be");

  // Week 3. Lucía practises on two days, and the other Bo uses the same computer for Elm.
  for (const day of [14, 15]) {
    await moveTo(day);
    await visitAs(phone, oak, "Lucía");
    await press(phone, "Practise my words", "Cover it, and write it");
    await spell(phone, "bee");
  }
  await open(phone, "Back to Oak", "You have learnt 1 word.");
  await computer.goto(elm.path);
  await answer(computer, "Enter your personal code", elm.codes.Bo);
  await doHomework(computer, "Elm 1", "");

  await teacher.goto("/");
  await link(teacher, "Use on another device").click();
  await press(teacher, "You have a key. Replace it", "Make a new key");
  const key = await teacher.getByLabel("Key link").inputValue();

  // The race expires, and the school wipes the teacher's cookies.
  await moveTo(92);
  await game.server
    .client()
    .request("POST", "/api/test/alarm", {}, { Kind: "SESSIONS", Name: race });
  await teacher.goto(`/s/${race}`);
  await see(teacher, "That game is not here");
  await teacher.context().clearCookies();
  await teacher.goto(`${oak.path}/marks`);
  await see(teacher, "Only the teacher");
  await teacher.goto(key);
  await press(teacher, "Link this browser");
  await link(teacher, "See your games and files").click();
  await link(teacher, "Elm").waitFor();

  expect(await marksOf(teacher, elm)).toEqual([
    "Bo | 0/1 | 0/1 late",
    "Eve | 1/1 | 1/1",
    "Class average | 50% | 50%",
  ]);
  expect(await marksOf(teacher, oak)).toEqual([
    "Lucía | 3/4 | 2/2 | 1/2",
    "Bo | 3/4 | 1/2 | 2/2",
    "Cy | 1/2 | – | 1/2 late",
    "Di | – 1 not started | – | –",
    "Class average | 70% | 75% | 67%",
  ]);
  await expect
    .poll(() => teacher.locator(".to-learn li").allInnerTexts())
    .toEqual(["Bo emu", "Cy ant"]);
  const { name, text } = await downloadOf(teacher, () => link(teacher, "Download as CSV").click());
  expect([name, text.split("\r\n")[3]]).toEqual(["Oak.csv", "Cy,,1 of 2 (late),1,2"]);
  await open(teacher, "Race these words", "Join the race, Oak");
});
