// The screens in other languages, on the smallest phone. LOCALES chooses others, and SCREENSHOTS
// keeps each screen's picture and text for a translator.

import { appendFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readCatalogue } from "../../web/build/catalogue.ts";
import { packsFor } from "../../web/build/packs.ts";
import { PHONE } from "../support/chromium.js";
import {
  acceptProposals,
  createButton,
  createClass,
  fillClass,
  fillHomework,
  ownWords,
  showMoreOptions,
  wordsBox,
} from "../support/forms.js";
import { answer, button, see } from "../support/page.js";
import { spell } from "../support/play.js";
import { sayIn } from "../support/say.js";
import { doHomework, school } from "../support/school.js";
import { VOICES } from "../support/voices.js";
import { useGame } from "./setup.js";

const game = useGame();

describe.each((process.env.LOCALES ?? "de,el,uk").split(","))("in %s", async (locale) => {
  const say = await sayIn(locale);
  const device = { ...PHONE, locale };
  const messages = Object.values(await readCatalogue(locale));
  const translations = new Set(messages.map(({ translation }) => translation));
  const english = new Set(
    messages
      .map(({ message }) => message)
      .filter((text) => text.length > 1 && !translations.has(text)),
  );

  const tap = (page, name, values) => button(page, say(name, values)).first().click();
  const guess = async (page, letters) => {
    await page.getByLabel(say("Enter a letter")).waitFor();
    await page.keyboard.type(letters);
  };
  const name = (page, typed) => answer(page, say("Enter your first name"), typed);

  async function look(page, screen, message) {
    if (message) await see(page, say(message));
    await expect.poll(() => page.locator(".loading").count()).toBe(0);
    const { texts, ...layout } = await page.evaluate(() => {
      const walker = document.createTreeWalker(
        document.getElementById("app"),
        NodeFilter.SHOW_TEXT,
      );
      const nodes = [];
      while (walker.nextNode()) nodes.push(walker.currentNode);
      const isOnTwoLines = (node, { index, 0: word }) => {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        return new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size > 1;
      };
      const labels = [...document.querySelectorAll("[aria-label]")].map((each) => each.ariaLabel);
      return {
        overflow: document.documentElement.scrollWidth - 320,
        headerWraps: document.querySelector("header").offsetHeight > 60,
        broken: nodes.flatMap((node) =>
          [...node.data.matchAll(/\p{L}+/gu)]
            .filter((word) => isOnTwoLines(node, word))
            .map(([word]) => word),
        ),
        texts: [
          ...nodes
            .filter((node) => !node.parentElement.closest("[translate=no]"))
            .map(({ data }) => data.trim()),
          ...labels,
        ],
      };
    });
    expect
      .soft({ screen, ...layout, inEnglish: texts.filter((text) => english.has(text)) })
      .toEqual({ screen, overflow: 0, headerWraps: false, broken: [], inEnglish: [] });
    const folder = process.env.SCREENSHOTS;
    if (!folder) return;
    await page.screenshot({ path: `${folder}/${locale}-${screen}.png`, fullPage: true });
    const all = `${await page.title()}\n${await page.locator("body").innerText()}`;
    appendFileSync(`${folder}/${locale}.txt`, `\n## ${screen}\n${all.replace(/\n+/g, " | ")}\n`);
  }

  test("a family's", async () => {
    const page = await game.visit("/", device);
    await look(page, "home", "Can you guess the word?");
    await page.locator(locale === "en" ? ".ways > .primary" : ".play > .quiet").click();
    await look(page, "welcome", "Do you want to play the hangman game?");
    await tap(page, "Yes");
    await name(page, " ");
    await page.locator(".problem").waitFor();
    await look(page, "name");
    await name(page, "Mia");
    await guess(page, "tz");
    await look(page, "classic", "You have added a body part!");
    await guess(page, "iger");
    await look(page, "won", "Do you want to play the hangman game?");
    await tap(page, "Set a word for someone");
    await look(page, "set-word", "Your secret word or phrase");
    await tap(page, "Invite");
    await look(page, "invite", "Copy link");
    await tap(page, "Options");
    await tap(page, "Delete the game");
    await look(page, "options");
    await tap(page, "Results");
    await answer(page, say("Enter the filename"), "mia");
    await look(page, "results", "Anyone who has this link can read the file:");
    await page.goto("/results");
    await tap(page, "Show and share");
    await look(page, "files", "Revoke the link");
    await page.goto("/device");
    await tap(page, "Make a key");
    await tap(page, "Forget this browser");
    await look(page, "device", "Print the key");
    await page.goto("/");
    await look(page, "home-again", "Recent games");
    await page.goto("/results/nothing.txt");
    await look(
      page,
      "no-file",
      "This browser has no such file. Check the name, or use the browser that saved it.",
    );
  });

  test("today's word's, and a challenge's", async () => {
    const page = await game.visit("/daily", device);
    for (const _ of ["ask", "confirm"]) await tap(page, "Give up");
    await look(page, "daily", "Best streak");
    await tap(page, "Quick game");
    await look(page, "quick", "Five words each, with someone else");
    await page.goto("/challenge");
    await page.locator("#secret").fill("tiger");
    await page.getByLabel(say("Who is it from?")).fill("Mia");
    await look(page, "challenge");
    for (const step of ["Continue", "Set this word"]) await tap(page, step);
    await look(page, "challenge-ready", "Change the word");
  });

  test("a lesson's", async () => {
    const host = await game.visit("/host", device);
    await showMoreOptions(host, say);
    await look(host, "host");
    await host.getByLabel(say("Shuffle the words")).uncheck();
    await ownWords(host, "tiger - 🐯\nzebra\n1234", say);
    await look(host, "list", "There is no letter to guess.");
    await wordsBox(host).fill("tiger - 🐯\nzebra");
    await acceptProposals(host);
    await createButton(host, say).click();
    await see(host, say("Waiting for players…"));
    const pupil = await game.visit(host.url(), device);
    await name(pupil, "Noah");
    await look(pupil, "waiting", "Wait here. The host will deal the first word.");
    await look(host, "lobby");
    await tap(host, "Deal the first word");
    await guess(pupil, "tqq");
    await see(pupil, say("You already tried {letter}.", { letter: "q" }));
    await look(pupil, "race");
    await guess(pupil, "iger");
    await look(host, "leaders", "Leaders");
    await tap(host, "Deal the next word");
    await see(pupil, say("The last word was {0}.", { 0: "tiger" }));
    await guess(pupil, "qwyuio");
    await look(pupil, "race-lost", "Not this time");
    await tap(host, "Show the podium");
    await see(pupil, say("Well played, {winner}!", { winner: "Noah" }));
    await look(pupil, "finale");
    await tap(host, "See the results");
    await tap(host, "Class report");
    await look(host, "report", "Pupil by word");

    await host.goto("/host?format=teams");
    await wordsBox(host).fill("tiger");
    await acceptProposals(host);
    await createButton(host, say).click();
    await look(host, "teams", "Get into your teams");
    await tap(host, "Deal the first word");
    await look(host, "whiteboard", "Show a letter");
  });

  test("spelling's", async () => {
    const { code, teacher, host, signIn } = await school(game.server.client, ["Ava"]);
    const words = "because - 🤔";
    const homework = await host({ format: "homework", rules: "spelling", words });
    const as = await signIn("Ava");
    const pupil = await game.visit(`/s/${homework}`, { ...device, as, voices: VOICES });
    await tap(pupil, "I’m {0}", { 0: "Ava" });
    await spell(pupil, "becouse", say("Enter the word"));
    await look(pupil, "spell", "Not yet. Try again.");
    await spell(pupil, "because", say("Enter the word"));
    await look(pupil, "spell-copy", "You wrote");
    const page = await game.visit(`/c/${code}/slips`, { ...device, as: teacher });
    await look(page, "slips", "Last written as");
  });

  test("a class's", async () => {
    const teacher = await game.visit("/classes", device);
    await fillClass(teacher, "4B", "Ava\nOmar\nLeo", say);
    await look(teacher, "classes");
    await createClass(teacher, say);
    const path = new URL(teacher.url()).pathname;
    const { code, pupils } = await (
      await teacher.request.get(`/api/classes${path.slice(2)}`)
    ).json();
    const data = { class: code, format: "homework", pack: "animals", count: 1, due: "2099-01-31" };
    const homework = await (await teacher.request.post("/api/sessions", { data })).json();
    const leo = game.server.client();
    await leo.ok("POST", `/api/classes/${code}/sign-in`, pupils[2]);
    await doHomework(leo, homework.code, "");
    await tap(teacher, "Change {name}", { name: "Omar" });
    const title = new Map(packsFor(locale)).get("animals").title;
    await see(teacher, title);
    await look(teacher, "class");

    const pupil = await game.visit(path, device);
    await answer(pupil, say("Enter your personal code"), "BBBBB-BBBBB");
    await look(
      pupil,
      "sign-in",
      "Nobody in this class has that personal code. Check your card, or ask your teacher.",
    );
    await answer(pupil, say("Enter your personal code"), pupils[0].personalCode);
    await look(pupil, "pupil-home", "You get a star for each day that you practise.");
    await tap(pupil, "Open {0}", { 0: title });
    await tap(pupil, "Give up");
    await look(pupil, "homework", "It will count as not won.");
    await tap(pupil, "Give up");
    await tap(pupil, "See my score");
    await look(pupil, "homework-done", "Try the missed words again");
    await teacher.goto(`/s/${homework.code}`);
    await look(teacher, "homework-host", "Who has got how far");
    await teacher.goto(`${path}/marks`);
    await look(teacher, "marks", "The class’s hardest words");
    await teacher.goto(`${path}/week?game=${homework.code}&view=sheets`);
    await look(teacher, "sheets", "Look at the word. Cover it. Write it. Check it.");
    await teacher.goto(`${path}/cards`);
    await look(teacher, "cards", "Class code");
    await teacher.request.put("/api/lists/A", { data: { words: "Unit 1\nox\nUnit 2\nemu" } });
    await teacher.goto(`/set?class=${code}`);
    await fillHomework(teacher, { isWeekly: true }, say);
    await look(teacher, "set-homework", "Skip this week");
  });
});
