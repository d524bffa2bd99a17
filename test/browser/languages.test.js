import { expect, test } from "vitest";
import { readCatalogue } from "../../web/build/catalogue.ts";
import { wordsBox } from "../support/forms.js";
import { answer, button, open, press, see } from "../support/page.js";
import { starWord } from "../support/play.js";
import { sayIn } from "../support/say.js";
import { school } from "../support/school.js";
import { useGame } from "./setup.js";

const game = useGame();
const [english, french, greek, polish] = await Promise.all(["en", "fr", "el", "pl"].map(sayIn));

const languageOf = (page) => page.locator("html").getAttribute("lang");

test.each([
  ["fr-CA", "fr"],
  ["pt-BR", "pt"],
  ["ja", "en"],
])("a browser in %s gets %s, and no other language", async (locale, wanted) => {
  const say = await sayIn(wanted);
  const { code } = await school(game.server.client, ["Ann"]);
  const link = `/s/${await game.server.client().create({ format: "race" })}`;
  const screens = [
    [link, "Enter your first name"],
    [link, "Rules"],
    ["/", "Host a game"],
    [`/c/${code}`, "Who is playing?"],
  ];
  const page = await game.newPage({ locale });
  const folders = new Set();
  page.on(
    "request",
    (request) => request.url().endsWith(".js") && folders.add(request.url().split("/").at(-2)),
  );
  for (const [path, text] of screens) {
    await page.goto(path);
    await page
      .getByText(say(text))
      .or(page.getByLabel(say(text)))
      .first()
      .waitFor();
    expect(await languageOf(page)).toBe(wanted);
  }
  expect([...folders]).toEqual([wanted]);
});

test("the switch changes language mid-word, loses nothing, and is remembered", async () => {
  const { page } = await game.guest({ format: "homework", words: "tiger" });
  await answer(page, "Enter your first name", "Ann");
  await open(page, "t", "Yes, t!");
  await page.getByLabel(english("Language of this page")).selectOption({ label: "Ελληνικά" });
  await page.getByLabel(greek("Enter a letter")).waitFor();
  expect(await starWord(page)).toBe("t****");
  const later = await page.context().newPage();
  await later.goto("/");
  await see(later, greek("Can you guess the word?"));
});

test("the yes and no keys are the language's, and the file stays as it is", async () => {
  const { page } = await game.host({ words: "a" }, { locale: "fr" });
  await button(page, french("Yes")).waitFor();
  await page.keyboard.press("O");
  await answer(page, french("Enter your first name"), "Zoé");
  await press(page, "a");
  await button(page, french("No")).waitFor();
  await page.keyboard.press("n");
  await answer(page, french("Enter the filename"), "jeu.txt");
  await see(page, french("Anyone who has this link can read the file:"));
  expect(await (await page.request.get("/results/jeu.txt")).text()).toContain(
    "Name   won or lost   incorrect count",
  );
  const refused = await (await page.request.get("/api/sessions/BCDF-BCDF")).json();
  expect(refused.error.message).toMatch(/^There is no game/);
});

test("a topic is in the reader's language, and so at first is a new list", async () => {
  const page = await game.visit("/", { locale: "fr" });
  await expect.poll(() => page.locator(".topics button").count()).toBe(5);
  await page.locator(".topics button").first().click();
  await page.locator(".keyboard").waitFor();
  const view = await (await page.request.get(page.url().replace("/s/", "/api/sessions/"))).json();
  expect([view.language, view.topic, view.title]).toEqual(["fr", "fr-animals", undefined]);

  const host = await game.visit("/host?format=race", { locale: "pl" });
  await wordsBox(host).fill("kot\npies");
  const language = host.getByLabel(polish("Language of the words"));
  expect(await language.inputValue()).toBe("pl");
  await wordsBox(host).fill("кот\nсобака");
  await expect.poll(() => language.inputValue()).toBe("ru");
});

test("a game that we name is stored by a key, and read in each pupil's language", async () => {
  const { code, teacher, host, signIn, pupils } = await school(game.server.client, ["Ann"]);
  const first = await host({ format: "homework", words: "tiger" });
  const ann = await signIn("Ann");
  await ann.do(first, "play");
  await ann.do(first, "skip");
  await teacher.ok("POST", `/api/sessions/${first}/revise`);
  expect(JSON.stringify(await teacher.get(`/api/classes/${code}`))).not.toContain("Missed words");
  expect(await teacher.get(`/api/classes/${code}/marks.csv`)).toContain("Missed words");
  const page = await game.visit(`/c/${code}#${pupils[0].personalCode}`, { locale: "fr" });
  await see(page, french("Missed words"));
});

test("a pupil fetches none of the teacher's texts", async () => {
  const { code, host, pupils } = await school(game.server.client, ["Ann"]);
  await host({ format: "homework", words: "tiger" });
  const page = await game.newPage();
  const scripts = new Set();
  page.on("request", (request) => request.url().endsWith(".js") && scripts.add(request.url()));
  await page.goto(`/c/${code}`);
  await answer(page, "Enter your personal code", "BBBBB-BBBBB");
  await see(page, "Nobody in this class");
  await answer(page, "Enter your personal code", pupils[0].personalCode);
  await press(page, "Open Homework", ..."tiger", "See my score");
  expect(await button(page, "Invite").count()).toBe(0);
  for (const [panel, text] of [
    ["Options", "Play sounds"],
    ["Results", "won, 0 misses"],
  ]) {
    await button(page, panel).click();
    await see(page, text);
  }
  const fetched = (
    await Promise.all([...scripts].map(async (url) => (await fetch(url)).text()))
  ).join();

  const isTeachers = ([file]) =>
    /host|teacher-home|marks|pupils|cards|roll|report|lists|devices|all-results|panels\/players/.test(
      file,
    );
  const teachers = Object.values(await readCatalogue("en"))
    .filter(
      ({ origin, message }) =>
        origin.every(isTeachers) && message.length > 15 && !message.includes("{"),
    )
    .map(({ message }) => message);
  expect(teachers.length).toBeGreaterThan(150);
  expect(fetched).toContain("Practise my words");
  expect(teachers.filter((text) => fetched.includes(`\`${text}\``))).toEqual([]);
});

test("a browser that is too old is told so in its language", async () => {
  const page = await game.newPage({ locale: "el" });
  await page.goto("/");
  await expect
    .poll(() => page.locator("#old").textContent())
    .toBe(greek("This browser is too old for this game. Update it, or use another."));
});

test.each([
  ["fr;q=0.5, de-AT;q=0.9", "de"],
  ["ja, es;q=0.1", "es"],
  ["ja, es;q=0", "en"],
])("a browser that accepts %j gets the page in %s", async (accepted, language) => {
  const answer = await fetch(game.server.origin, { headers: { "Accept-Language": accepted } });
  expect(await answer.text()).toContain(`<html lang="${language}"`);
});
