import { expect, test } from "vitest";
import {
  answer,
  button,
  enterName,
  guessed,
  PHONE,
  see,
  starWord,
  takeTurn,
  type,
} from "../support/chromium.js";
import { useGame } from "./setup.js";

const game = useGame();

async function miaHasDoneAWord() {
  const host = game.server.client();
  const code = await host.create({ format: "homework", words: "plum\nfig" });
  const page = await game.visit(`/s/${code}`);
  await enterName(page, "Mia");
  await type(page, "plum");
  await button(page, "Next word").waitFor();
  const [{ personalCode }] = (await host.view(code)).players;
  const expectNothingShown = async (shown = page) => {
    await see(shown, "Enter your first name");
    expect(await shown.content()).not.toMatch(new RegExp(`Mia|plum|${personalCode}|>Results<`));
  };
  return { host, code, page, expectNothingShown };
}

test("each new visit to homework asks who is playing, and only a reload does not", async () => {
  const { code, page, expectNothingShown } = await miaHasDoneAWord();
  await page.reload();
  await see(page, "Mia · word 1");

  const nextVisit = await page.context().newPage();
  await nextVisit.goto(`/s/${code}`);
  await expectNothingShown(nextVisit);
  await nextVisit.reload();
  await expectNothingShown(nextVisit);

  await button(page, "Results").click();
  await see(page, "Mia’s words");
  await page.getByRole("link", { name: "Hangman" }).click();
  await see(page, "Host a game");
  await page.goBack();
  await expectNothingShown();
  await page.reload();
  await expectNothingShown();
});

test("after “Not Mia?” a reload, Forward and the game's end show nothing of hers", async () => {
  const { host, code, page, expectNothingShown } = await miaHasDoneAWord();
  await button(page, "Results").click();
  await button(page, "Back to the game").click();
  await button(page, "Not Mia?").click();
  await page.goForward();
  await page.reload();
  await expectNothingShown();
  await host.do(code, "end");
  await see(page, "This game has ended");
  await expectNothingShown();
  await enterName(page, "mia");
  await button(page, "Yes, I’m Mia").click();
  await see(page, "You won 1 of 2.");
  await see(page, "plum");
});

test("a second Mia is asked whether she is the first, and the first's open tab lets go", async () => {
  const { host, code, page } = await miaHasDoneAWord();
  const second = await page.context().newPage();
  await second.goto(`/s/${code}`);
  await enterName(second, "Mia");
  await button(second, "No, I’m another Mia").waitFor();
  await second.keyboard.press("Enter");
  await button(second, "No, I’m another Mia").click();
  await type(second, "abcdeg");
  await see(second, "Not this time");
  await see(page, "Who is playing?");
  expect((await host.results(code)).map(({ name, status }) => `${name} ${status}`)).toEqual([
    "Mia won",
    "Mia (2) lost",
  ]);
});

test("giving up every word earns no praise, and the host's table outlasts the end", async () => {
  const { page: host, link } = await game.host({ format: "homework", words: "plum" });
  const pupil = await game.visit(link);
  await enterName(pupil, "Bo");
  for (let press = 0; press < 2; press++) await button(pupil, "Give up").click();
  await button(pupil, "See my score").click();
  await see(pupil, "You won 0 of 1.");
  expect(await pupil.content()).not.toContain("Well done");
  for (const name of ["Options", "End the game", "End it"]) await button(host, name).click();
  await see(host, "This game has ended");
  await button(host, "Show scores").click();
  await expect
    .poll(() => host.getByLabel("Progress").locator("tbody :is(th, td)").allTextContents())
    .toEqual(["Bo", "1 of 1", "0"]);
});

test("the host merges a duplicate, and a removal's question opens in view", async () => {
  const { page: host, code } = await game.host({ format: "race" }, PHONE);
  for (const name of ["Mia", "Mia", ..."ABCDEFGH"])
    await game.server.client().do(code, "play", { name });
  await button(host, "Options").click();
  await button(host, "Merge Mia (2)").click();
  await host.getByLabel("Who is Mia (2) really?").selectOption({ label: "Mia" });
  await button(host, "Merge into Mia").click();
  await button(host, "Rename Mia (2)").waitFor({ state: "detached" });
  await see(host, "is merged into Mia");
  await button(host, "Remove H").click();
  const { y, height } = await host.locator(".confirm").boundingBox();
  expect(y + height).toBeLessThanOrEqual(PHONE.viewport.height);
});

test("a race locks as it is dealt, a second name waits a word, and the host can stop playing", async () => {
  const { page: host, link, code } = await game.host({ format: "race", words: "plum\nfig" });
  const pupil = await game.visit(link);
  await enterName(pupil, "Spare");
  await button(pupil, "Not Spare?").click();
  await enterName(pupil, "Real");
  await game.server.client().do(code, "play", { name: "Slow" });
  await button(host, "I want to play too").click();
  await enterName(host, "Ms Rivera");
  await button(host, "Stop playing, and only host").click();
  await host.getByText("Ms Rivera").waitFor({ state: "detached" });
  await host.getByLabel("Lock the game as I deal").check();
  await button(host, "Deal the first word").click();
  await see(pupil, "Real · word 1");
  await button(host, "Invite").click();
  await see(host, "This game is locked");
  expect(await host.locator("main").textContent()).not.toContain(code);

  await type(pupil, "p");
  await expect.poll(() => starWord(pupil)).toBe("p***");
  await host.request.post(`/api/sessions/${code}/lock`, { data: { locked: false } });
  for (const name of ["Not Real?", "Change player"]) await button(pupil, name).click();
  await see(pupil, "Enter your first name");
  await pupil.reload();
  await enterName(pupil, "Other");
  await see(pupil, "You play from the next word");
});

test("a skip asks first and is explained, and a parent waits for a word to be set back", async () => {
  const { page: parent, link } = await game.host({});
  const setWord = async (page, offer, word) => {
    await button(page, offer).click();
    await answer(page, "Your secret word", word);
    await button(page, "Set this word").click();
  };
  await setWord(parent, "Set a word for someone", "ox");
  const child = await game.visit(link);
  await takeTurn(child, "Kid");
  await see(parent, "Kid’s round");
  await takeTurn(parent, "Dad");
  await type(child, "ox");
  await see(parent, "Kid can now set a word for you");
  await setWord(child, "Set a word for Dad", "emu");
  await see(parent, "Your turn, Dad");
  expect(await starWord(parent)).toBe("***");
  await see(child, "you can skip their turn");

  await takeTurn(child, "Kid");
  await type(parent, "emu");
  await button(child, "Take a word from the list").click();
  await button(parent, "Skip Kid’s turn").click();
  await type(child, "z");
  await expect.poll(() => guessed(child)).toBe("z");
  await button(parent, "Skip it").click();
  await see(child, "The host skipped this turn.");
});

test("cancelling a hand-over keeps the word from its setter", async () => {
  const { page } = await game.host({});
  await button(page, "Set a word for someone").click();
  await answer(page, "Your secret word", "ox");
  for (const name of ["Set this word", "Hand over this device"]) await button(page, name).click();
  await see(page, "A secret word is waiting for you");
  await button(page, "Cancel").click();
  await see(page, "Your word is ready");
});

test("a double click on Guess keeps its outcome, and Join takes a link with a slash", async () => {
  const code = await game.server.client().create();
  const page = await game.visit("/");
  const sent = [];
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(payload)));
  page.on("request", (request) => sent.push(request.postData() ?? ""));
  await answer(page, "Have a game or class code?", `${game.server.origin}/s/${code}/?from=mail`);
  await takeTurn(page, "Ann");
  await page.getByLabel("Enter a letter").fill("t");
  await button(page, "Guess").dblclick();
  await see(page, "The letter was in the word!");
  expect(sent.filter((command) => command.includes('"guess"'))).toHaveLength(1);
});
