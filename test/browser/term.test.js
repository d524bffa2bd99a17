// Two classes over three weeks, on a server whose clock the test moves.
import { afterAll, beforeAll, expect, test } from "vitest";
import { answer, button, launchChromium, PHONE, see, type } from "../support/chromium.js";
import { scratchFolder } from "../support/launcher.js";
import { serveStopped } from "../upgrade/serve.js";
import { downloadOf } from "./setup.js";

const DAY = 86_400_000;
const MONDAY = Date.UTC(2027, 8, 6, 10);
const data = scratchFolder();
let [server, browser] = [];
const devices = [];

beforeAll(async () => {
  [server, browser] = await Promise.all([serveStopped(".", data.path, MONDAY), launchChromium()]);
});
afterAll(async () => {
  await Promise.all([browser.close(), server.stop()]);
  data.remove();
});

let today = MONDAY;
async function moveTo(day) {
  today = MONDAY + day * DAY;
  await server.ask(server.client(), today, "GET", "/api/origin");
  for (const context of devices) await context.clock.setSystemTime(today);
}

async function device(options) {
  const context = await browser.newContext({
    baseURL: server.origin,
    timezoneId: "Europe/Madrid",
    ...options,
  });
  context.setDefaultTimeout(20_000);
  await context.clock.setSystemTime(today);
  devices.push(context);
  return context.newPage();
}

const link = (page, name) => page.getByRole("link", { name, exact: true });
const codeIn = (page) => page.url().match(/\w{4}-\w{4}/)[0];

async function makeClass(teacher, name, register) {
  await teacher.goto("/classes");
  await teacher.getByLabel("Name of the class").fill(name);
  await teacher.getByLabel("Pupils’ names").fill(register);
  await button(teacher, "Create the class").click();
  await link(teacher, "Sign-in cards").click();
  await button(teacher, "Print").waitFor();
  const cards = await teacher.locator(".sign-in-cards li").allInnerTexts();
  const codes = Object.fromEntries(
    cards.map((card) => [card.split("\n")[0], card.match(/\w{5}-\w{5}/)[0]]),
  );
  return { path: `/c/${codeIn(teacher)}`, code: codeIn(teacher), codes };
}

async function host(teacher, { path }, { title, words, due }) {
  await teacher.goto(path);
  await link(teacher, "Host a game").click();
  await teacher.getByLabel(due ? "Homework" : "Race").check();
  await teacher.getByLabel("Words", { exact: true }).selectOption("own");
  await teacher.getByLabel("Paste or type").fill(words.join("\n"));
  await teacher.getByLabel("Title").fill(title);
  if (due) await teacher.getByLabel("Due date").fill(due);
  await button(teacher, "Create the game").click();
  await see(teacher, "Not here yet");
  return codeIn(teacher);
}

/** Each word is the letters to type, or "" to give up. */
async function playWords(page, ...words) {
  for (const [at, letters] of words.entries()) {
    if (at > 0) await button(page, "Next word").click();
    if (letters) await type(page, letters);
    else for (let press = 0; press < 2; press++) await button(page, "Give up").click();
    await see(page, "The word was");
  }
}

async function doHomework(page, title, ...words) {
  await button(page, `Open ${title}`).click();
  await playWords(page, ...words);
}

async function visitAs(page, { path }, name) {
  await page.goto(path);
  await button(page, `I’m ${name}`).click();
}

async function marksOf(teacher, { path }) {
  await teacher.goto(`${path}/marks`);
  await see(teacher, "hardest words");
  const rows = await teacher.locator(".marks tbody tr").allInnerTexts();
  return rows.map((row) => row.replace(/ \(\d+%\)/, "").replaceAll("\t", " | "));
}

test("two classes' marks equal a hand count, and a key brings them back", {
  timeout: 300_000,
}, async () => {
  const teacher = await device();
  const oak = await makeClass(teacher, "Oak", "No.\tFirst name\n1\tLucía\n2\tBo\n3\tCy\n4\tDi");
  const elm = await makeClass(teacher, "Elm", "1. Bo\n2. Eve");
  const [phone, laptop, computer, evesPhone] = [
    await device(PHONE),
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
  for (const name of ["Bo", "Yes, I’m Bo"]) await button(computer, name).click();
  await see(computer, oak.codes.Bo);
  await button(computer, "Go on").click();
  await see(teacher, "Not here yet: Cy, Di");
  expect(await teacher.content()).not.toMatch(/[A-Z]{5}-[A-Z]{5}/);
  await button(teacher, "Deal the first word").click();
  await playWords(phone, "ox");
  await playWords(computer, "ox");
  await button(teacher, "Deal the next word").click();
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
  await button(laptop, "Open Week 2").click();
  await button(laptop, "Next word").click();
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
    await button(phone, "Practise my words").click();
    await playWords(phone, "be");
  }
  await button(phone, "Back to Oak").click();
  await see(phone, "There are none now");
  await computer.goto(elm.path);
  await answer(computer, "Enter your personal code", elm.codes.Bo);
  await doHomework(computer, "Elm 1", "");

  await teacher.goto("/");
  await link(teacher, "Make a key").click();
  await button(teacher, "Make a key").click();
  const key = await teacher.getByLabel("Key link").inputValue();

  // The race expires, and the school wipes the teacher's cookies.
  await moveTo(92);
  await server.client().request("POST", "/api/test/alarm", {}, { Kind: "SESSIONS", Name: race });
  await teacher.goto(`/s/${race}`);
  await see(teacher, "That game is not here");
  await teacher.context().clearCookies();
  await teacher.goto(`${oak.path}/marks`);
  await see(teacher, "Only the teacher");
  await teacher.goto(key);
  await button(teacher, "Link this browser").click();
  await link(teacher, "See your games and files").click();
  await link(teacher, "Elm").waitFor();

  expect(await marksOf(teacher, elm)).toEqual(["Bo | 0/1 | 0/1 late", "Eve | 1/1 | 1/1"]);
  expect(await marksOf(teacher, oak)).toEqual([
    "Lucía | 3/4 | 2/2 | 1/2",
    "Bo | 3/4 | 1/2 | 2/2",
    "Cy | 1/2 | – | 1/2 late",
    "Di | – | – | –",
  ]);
  await expect
    .poll(() => teacher.locator(".to-learn li").allInnerTexts())
    .toEqual(["Bo emu", "Cy ant"]);
  const { name, text } = await downloadOf(teacher, () => link(teacher, "Download as CSV").click());
  expect([name, text.split("\r\n")[3]]).toEqual(["Oak.csv", "Cy,,1 of 2 (late),1,2"]);
  await button(teacher, "Race these words").click();
  await see(teacher, "Join the race, Oak");
});
