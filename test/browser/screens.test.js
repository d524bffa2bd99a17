import { expect, test } from "vitest";
import {
  createClass,
  createGame,
  fillClass,
  fillGame,
  fillHomework,
  formatChoice,
  keepList,
  ownWords,
  wordsBox,
} from "../support/forms.js";
import { answer, open, press, see } from "../support/page.js";
import { enterName, takeTurn, type } from "../support/play.js";
import { doHomework, spellHomework } from "../support/school.js";
import { check, fits } from "./screen-check.js";
import { clientOf, useGame } from "./setup.js";

const game = useGame();

const LONG_NAME = "Maximiliana Wolfeschlegelstein";
const CLASS = `Mia Mia Noah Zoë Omar Ava Liam Priya Chen Ella Jonas Sofia Kwame Isla Mateo Yuki Leo
  Amara Finn Noor Theo Ivy Arjun Lucia Sam Hana Ben Freya Ali`.split(/\s+/);

const LONG_NAMES = Array.from({ length: 34 }, (_, at) => `Maximiliana Wolfeschlegelst ${at + 10}`);
const CLUE =
  "A very large reptile with a long snout and a hard skin, which lies still in warm rivers by the sea and waits all day for its dinner to come along";

test("the classic game's screens", async () => {
  const page = await game.visit("/");
  await check(page, "home");
  await open(page, "Play", "Do you want to play");
  await check(page, "welcome");
  await open(page, "Yes", "Enter your first name");
  await check(page, "name");
  await enterName(page, "Tami");
  await type(page, "tazqGg");
  await see(page, "4 of 6");
  await check(page, "board");

  const watcher = await game.visit(page.url());
  await see(watcher, "Do you want to play");
  await check(watcher, "watching");
  await type(page, "xy");
  await see(page, "Do you want to play");
  await check(page, "lost");
  await takeTurn(page, LONG_NAME);
  await takeTurn(watcher, "Gio");
  await see(watcher, "number 1 in the queue");
  await check(watcher, "queued");
  await open(watcher, "Leave the queue", "Do you want to play");
  await type(page, "prozgamin");
  await see(page, "Do you want to play");
  await check(page, "won");

  await open(page, "Set a word for someone", "Your secret word");
  await page.getByLabel("Your secret word").fill("ice cream");
  await check(page, "set-word");
  await open(page, "Continue", "Is that right?");
  await check(page, "confirm-word");
  await open(page, "Set this word", "Your word is ready");
  await check(page, "word-set");
  await open(page, "Invite", "Copy link");
  await check(page, "invite");
  await open(page, "Options", "Host controls");
  await open(page, "Delete the game", "for good");
  await check(page, "options");
  await page.goBack();
  await press(page, "Take it back");
  await open(page, "No", "Thank you");
  await answer(page, "Enter the filename", "hangmanresults.txt");
  await see(page, "Added 2 rounds");
  await check(page, "results");

  await page.goto("/results");
  await open(page, "Show and share", "Revoke the link");
  await check(page, "files");
  await page.goto("/");
  await see(page, "Recent games");
  await check(page, "home-again");
  await page.goto("/device");
  await open(page, "Make a link", "there, and type");
  await open(page, "Make a key", "Print the key");
  await check(page, "device");
  await watcher.goto(await page.getByLabel("Device link").inputValue());
  await see(watcher, "It will share");
  await check(watcher, "claim");
  await page.goto("/s/BCDF-BCDF");
  await see(page, "That game is not here");
  await check(page, "no-game");
});

test("a class's screens", async () => {
  const host = await game.visit("/host");
  await see(host, "How will you play?");
  await check(host, "host");
  await ownWords(host);
  const list = `Week 3 spellings:\ninternationalisation - ${CLUE}\nthe quick brown fox jumps over a lazy dog, doesn’t it? - ${CLUE}`;
  await wordsBox(host).fill(`${list}\nInternationalisation\n1234`);
  await see(host, "1 to mend");
  await check(host, "host-list");
  await wordsBox(host).fill("Week 1\nch: chip, chop, rich\nsh: ship, shop\nWeek 2\nth: thin, moth");
  await see(host, "Which did you mean?");
  await check(host, "host-list-question");
  await keepList(host, "Sounds");
  await host.getByRole("link", { name: "Share, rename or delete" }).click();
  await open(host, "Share or change: Sounds", "Make a copy");
  await open(host, "Share with a colleague", "Revoke the link");
  await check(host, "host-list-kept");
  const colleague = await game.visit(await host.getByLabel("Link to this list").inputValue());
  await see(colleague, "3 words ready");
  await check(colleague, "shared-list");
  await host.goBack();
  await wordsBox(host).fill(list);
  await fillGame(host, { picture: "balloons" });
  await createGame(host, "Waiting for players");

  const project = (name) => check(host, name).then(() => fits(host, name));
  const code = host.url().split("/").at(-1);
  const pupil = await game.visit(host.url());
  await see(pupil, "Enter your first name");
  await check(pupil, "join");
  await enterName(pupil, LONG_NAME);
  await check(pupil, "waiting");
  const others = await game.join(code, LONG_NAMES);
  await see(host, "35 players in");
  await project("lobby");

  await open(host, "Deal the first word", "Word 1");
  for (const [at, other] of others.slice(0, 12).entries())
    await other.guesses(code, `${"zqxjk".slice(0, at)}interaols`);
  await type(pupil, "izq");
  await see(host, "12 of 35 finished");
  await project("projector");
  await check(pupil, "long-word");
  await open(host, "Close the word", "Leaders");
  expect(await host.locator(".leaders li").count()).toBe(5);
  await project("leaders");
  await open(host, "Deal the next word", "Word 2");
  await see(pupil, "word 2");
  await fits(host, "phrase");
  await check(pupil, "long-phrase");
  await open(host, "I want to play too", "Enter your first name");
  await enterName(host, "Ms Rivera");
  await see(host, "Close the word");
  await check(host, "host-plays");
  await open(host, "Close the word", "Show the podium");
  await open(host, "Show the podium", "Well played");
  await fits(host, "finale");
  await open(host, "See the results", "Enter the filename");
  await check(host, "class-results");
  await open(host, "Class report", "Pupil by word");
  await check(host, "report");
  await open(pupil, "Results", CLUE);
  await check(pupil, "own-words");
  await open(host, "Options", "Host controls");
  await open(host, `Remove ${LONG_NAMES[2]}`, "unless you block it");
  await open(host, "Remove and block the device", "Let the device back");
  await open(host, `Merge ${LONG_NAMES[1]}`, "really?");
  await host.getByLabel("really?").selectOption({ label: LONG_NAMES[0] });
  await open(host, `Remove ${LONG_NAME}`, "unless you block it");
  await check(host, "players");
});

test("a whiteboard of six teams fits a projector", async () => {
  const { page } = await game.host({
    format: "teams",
    words: `saltwater crocodile - ${CLUE}`,
    teams: LONG_NAMES.slice(0, 6),
    count: 1,
  });
  await see(page, "Deal the first word");
  await fits(page, "teams-start");
  await open(page, "Deal the first word", "Your turn");
  await press(page, "z", "a");
  await fits(page, "teams");
  await open(page, "Skip the word", "nobody wins it");
  await fits(page, "teams-skip");
  await open(page, "Skip it", "Show the podium");
  await fits(page, "teams-over");
  await open(page, "Show the podium", "Well played, ");
  await fits(page, "teams-finale");
});

test("homework's screens", async () => {
  const { page: host, link } = await game.host({
    format: "homework",
    words: "выдра - otter\nёж",
    language: "ru",
    maxGuesses: 12,
  });
  const pupil = await game.visit(link);
  await pupil.getByText("I started on another device").click();
  await check(pupil, "who");
  await enterName(pupil, "Соня");
  await press(pupil, ..."абгжзиклмно");
  await see(pupil, "10 of 12");
  await check(pupil, "homework");
  await open(pupil, "Give up", "count as not won");
  await open(pupil, "Give up", "Next word");
  await check(pupil, "next-word");
  await see(host, "1 of 2");
  await check(host, "homework-host");
  await press(pupil, "Not Соня?");
  await enterName(pupil, "Соня");
  await check(pupil, "is-that-you");
});

test("the screens of a class that is kept all year", async () => {
  const teacher = await game.visit("/classes");
  await fillClass(
    teacher,
    "Year 4 Kingfishers",
    [LONG_NAME, ...CLASS].map((name, at) => `${at + 1}\t${name}`).join("\n"),
  );
  await see(teacher, "30 pupils");
  await check(teacher, "classes");
  await createClass(teacher);
  const path = new URL(teacher.url()).pathname;
  const client = await clientOf(teacher, game.server);
  const { code, pupils } = await client.get(`/api/classes${path.slice(2)}`);
  const signedIn = pupils.slice(1, 9).map(() => game.server.client());
  for (const [at, other] of signedIn.entries())
    await other.ok("POST", `/api/classes/${code}/sign-in`, pupils[at + 1]);
  const tries = [
    ["because", "onomatopoeia", "ice cream"],
    ["becouse,because", "onomatopeia,onomatopoeia", "ice cream"],
    ["because", "onomatopeia,a,b"],
    ["becos,because"],
    [],
  ];
  const words = "because - I stayed in because it rained.\nonomatopoeia\nice cream";
  for (let week = 1; week <= 10; week++) {
    const homework = await client.create({
      class: code,
      format: "homework",
      rules: week > 1 ? "spelling" : "forgiving",
      words,
      title: `Week ${week} spellings`,
      due: week % 4 ? "2099-01-01" : "2020-01-01",
    });
    for (const [at, other] of signedIn.entries()) {
      if (week > 1) await spellHomework(other, homework, ...tries[(at + week) % 5]);
      else await doHomework(other, homework, ...["becaus", "", ""].slice(0, at % 4));
    }
  }
  await teacher.getByRole("button", { name: /Let pupils pick/ }).click();
  await open(teacher, "Change Noah", "Delete the pupil");
  await open(teacher, "Change Week 10 spellings", "Set again");
  await check(teacher, "class");
  await open(teacher, "Groups", "New group");
  await answer(teacher, "New group", "Kingfishers and dragonflies");
  await teacher
    .getByRole("checkbox", { name: /^Noah\b/ })
    .first()
    .check();
  await open(teacher, "Invite a colleague", "It works once");
  await check(teacher, "class-groups");
  const invitation = await teacher.getByLabel("Link for a colleague").inputValue();
  const colleague = await game.visit(invitation);
  await see(colleague, "Your name");
  await check(colleague, "join-teachers");

  const term = [1, 2, 3].map(
    (week) => `Week ${week}\nnecessary\nKingfishers and dragonflies:\nrhythm`,
  );
  await client.ok("PUT", "/api/lists/Autumn%20term%20spellings", { words: term.join("\n") });
  await teacher.goto("/lists");
  await open(teacher, "Share or change: Autumn term spellings", "Make a copy");
  await check(teacher, "lists");
  await teacher.getByRole("link", { name: "Set homework" }).click();
  await fillHomework(teacher, { isWeekly: true });
  await open(teacher, "Other words for Kingfishers and dragonflies", "Part for");
  await check(teacher, "set-homework");

  const pupil = await game.visit(path);
  await see(pupil, "Pick your name");
  await check(pupil, "pick");
  await open(pupil, LONG_NAME, "Are you");
  await open(pupil, `Yes, I’m ${LONG_NAME}`, "Write it down");
  await check(pupil, "picked");
  await open(pupil, "Go on", "You get a star");
  await check(pupil, "pupil-home");
  await pupil.getByRole("button", { name: /^Not / }).click();
  await check(pupil, "pupil-again");

  await teacher.goto(`${path}/cards`);
  await see(teacher, "Personal code");
  await check(teacher, "cards");
  await teacher.goto(`${path}/marks`);
  await see(teacher, "hardest words");
  await check(teacher, "marks");
  await teacher.getByRole("link", { name: "Noah" }).first().click();
  await see(teacher, "Last written as");
  await check(teacher, "slip");
  await teacher.goto(`${path}/slips`);
  expect(await teacher.locator(".slip").nth(29).innerText()).toContain(
    "No word has been tried yet.",
  );
  expect((await teacher.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(30);
  await teacher.goto(`/host?class=${code}&format=homework`);
  await wordsBox(teacher).fill(words);
  await see(teacher, "3 words · English");
  await check(teacher, "host-class");
  await formatChoice(teacher, "Race").check();
  await createGame(teacher, "Not here yet");
  for (const other of signedIn) await other.do(teacher.url().split("/").at(-1), "play");
  await see(teacher, "8 players in");
  await check(teacher, "class-lobby");
  await teacher.goto("/");
  await see(teacher, "Week 10");
  await check(teacher, "teacher-home");
});
