// A term that is set on its first day to three groups, on a server whose clock the test moves.

import { expect, test } from "vitest";
import { PHONE } from "../support/chromium.js";
import { fillHomework, hostForClass, keepList, setHomework, wordsBox } from "../support/forms.js";
import { openInCalc } from "../support/libreoffice.js";
import { answer, button, link, mainText, open, press, see } from "../support/page.js";
import { spell, type } from "../support/play.js";
import { heardOn, VOICES } from "../support/voices.js";
import { makeClass, marksOf, useCalendar, visitAs } from "./calendar.js";
import { bytesOf } from "./setup.js";

const { device, moveTo } = useCalendar();

const WORDS = {
  Owls: ["oak elm", "ash yew", "fir box", "bay fig", "ivy rue"],
  Larks: ["cod eel", "ray dab", "koi gar", "ide bib", "shad ling"],
  Wrens: ["red", "tan", "jet", "sky", "ink"],
};
const TERM = [
  "Week\tGroup\tWord",
  ...[0, 1, 2, 3, 4].flatMap((week) =>
    Object.entries(WORDS).flatMap(([group, weeks]) =>
      weeks[week].split(" ").map((word) => `${week + 1}\t${group}\t${word}`),
    ),
  ),
].join("\n");

/** Each word is its tries, with commas between them. */
async function doSpelling(page, title, ...words) {
  await button(page, `Open ${title}`).click();
  await see(page, " · word ");
  for (const [at, tries] of words.entries()) {
    if (at > 0) await press(page, "Next word");
    for (const word of tries.split(",")) await spell(page, word);
  }
  await button(page, "See my score").or(page.getByText("You wrote")).first().waitFor();
}

test("six weeks' marks equal a hand count, on the page and in the workbook", {
  timeout: 300_000,
}, async () => {
  const teacher = await device();
  const oak = await makeClass(
    teacher,
    "Oak",
    "Name\tGroup\nAna\tOwls\nBo\tLarks\nCy\tWrens\nDi\tOwls",
  );
  await teacher.goto(oak.path);
  await link(teacher, "Set homework").click();
  await wordsBox(teacher).fill(TERM);
  await keepList(teacher, "Autumn");
  await fillHomework(teacher, { isWeekly: true, firstDue: "2027-09-10" });
  await teacher.getByRole("button", { name: /Skip this week: Mon,? 27 Sept/ }).click();
  await see(teacher, /Mon,? 11 Oct · due Fri,? 15 Oct/);
  await setHomework(teacher);
  await see(teacher, "0 of 4 done");

  const pupils = {};
  for (const name of ["Ana", "Bo", "Cy"]) {
    pupils[name] = await device({ ...PHONE, voices: VOICES });
    await pupils[name].goto(`${oak.path}#${oak.codes[name]}`);
    await see(pupils[name], `Hello, ${name}`);
  }
  const { Ana, Bo, Cy } = pupils;
  const work = async (name, title, ...words) => {
    await visitAs(pupils[name], oak, name);
    await doSpelling(pupils[name], title, ...words);
  };

  // Week 1. Di is away all term.
  expect(await mainText(Ana)).not.toMatch(/Week 2|Owls|\bcod\b/);
  await press(Ana, "elm");
  expect(await heardOn(Ana)).toMatchObject([{ text: "elm" }]);
  await doSpelling(Ana, "Week 1", "oak", "elm");
  await doSpelling(Bo, "Week 1", "cod", "eal,eel");
  await doSpelling(Cy, "Week 1", "red");

  // Week 2. Bo does his, and moves up.
  await moveTo(7);
  await work("Bo", "Week 2", "ray", "dab");
  await teacher.goto(oak.path);
  await see(teacher, "1 of 4 done");
  await press(teacher, "Groups");
  await teacher.getByRole("radio", { name: "Owls" }).check();
  await teacher.getByRole("checkbox", { name: "Bo" }).check();
  await see(teacher, "Owls (3)");

  // Week 3. Last week's work is late, until its date is moved. Cy's next is late all the same.
  await moveTo(14);
  await work("Ana", "Week 2", "ash", "yew");
  await work("Bo", "Week 3", "fir", "box");
  expect((await marksOf(teacher, oak))[0]).toBe(
    "Ana (Owls) | 4/4 | 2/2 1 day | 2/2 late 1 day | –",
  );
  await teacher.goto(oak.path);
  await press(teacher, "Change Week 2");
  await teacher.getByLabel("Due date").fill("2027-09-20");
  await open(teacher, "Save", "The change is saved.");

  // Week 4 is the holiday.
  await moveTo(22);
  await work("Cy", "Week 3", "jet");
  await visitAs(Cy, oak, "Cy");
  expect(await Cy.locator(".next-step").innerText()).toContain("Week 2");
  expect(await mainText(Cy)).not.toContain("Week 4");

  // Week 5. A colleague runs a race, and is removed.
  await moveTo(28);
  await teacher.goto(oak.path);
  await press(teacher, "Invite a colleague");
  const colleague = await device();
  await colleague.goto(await teacher.getByLabel("Link for a colleague").inputValue());
  await answer(colleague, "Your name", "Mr Oduya");
  await visitAs(Ana, oak, "Ana");
  await hostForClass(colleague, { words: "ox" });
  await see(Ana, "You’re in, Ana!");
  await press(colleague, "Deal the first word");
  await type(Ana, "ox");
  await see(Ana, "The word was");
  await button(colleague, "Close the word").or(button(colleague, "Show the podium")).click();
  await work("Bo", "Week 4", "bay", "fyg,fig");
  expect(await marksOf(colleague, oak)).toEqual(await marksOf(teacher, oak));
  await teacher.goto(oak.path);
  await press(teacher, "Remove Mr Oduya", "Remove Mr Oduya");
  await see(colleague, "has removed you from it");
  await see(teacher, "still known to Mr Oduya");
  await press(teacher, "Keep the cards");

  // Week 6.
  await moveTo(35);
  await work("Ana", "Week 5", "ivy", "rue");
  expect(await marksOf(teacher, oak)).toEqual([
    "Ana (Owls) | 6/6 2 not started | 2/2 1 day | 2/2 1 day | – | – | 2/2 1 day",
    "Bo (Owls) | 6/8 | 1/2 1 day | 2/2 1 day | 2/2 1 day | 1/2 1 day | –",
    "Cy (Wrens) | 2/2 2 not started | 1/1 1 day | – | 1/1 late 1 day | – | –",
    "Di (Owls) | – 4 not started | – | – | – | – | –",
    "Class average | 88% | 80% | 100% | 100% | 50% | 100%",
    "Ana (Owls) | 1/1 | 1/1",
    "Bo (Owls) | – | –",
    "Cy (Wrens) | – | –",
    "Di (Owls) | – | –",
    "Class average | 100% | 100%",
  ]);
  const { buffer } = await bytesOf(teacher, () => press(teacher, "Download for Excel"));
  const sheets = await openInCalc(buffer);
  // Each week has its first go, its days and its latest go.
  const weeks = (...marks) => marks.flatMap((mark) => [mark, mark === null ? null : 1, null]);
  expect(sheets.Spelling.slice(1)).toEqual([
    ["Ana", "Owls", 6, 6, 1, ...weeks(2, 2, null, null, 2)],
    ["Bo", "Owls", 6, 8, 0.75, ...weeks(1, 2, 2, 1, null)],
    ["Cy", "Wrens", 2, 2, 1, ...weeks(1, null, 1, null, null)],
    ["Di", "Owls", ...Array(18).fill(null)],
  ]);

  await link(teacher, "Slips for home").click();
  await see(teacher, "Week 5");
  expect(await mainText(teacher)).not.toMatch(/Owls|Wrens/);
});
