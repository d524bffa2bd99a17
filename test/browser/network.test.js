import { expect, test } from "vitest";
import {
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

const blockSockets = (page) => page.routeWebSocket(/socket/, (socket) => socket.close());

test("a reload and a server restart bring back the same round, and no guess counts twice", async () => {
  const { page } = await game.host({});
  await takeTurn(page, "Ann");
  await type(page, "tz");
  await expect.poll(() => guessed(page)).toBe("tz");
  await page.reload();
  await expect.poll(() => guessed(page)).toBe("tz");

  await game.server.kill();
  await see(page, "You are offline");
  await type(page, "qg");
  expect(await page.locator(".pressed").allTextContents()).toEqual(["g", "q"]);
  game.server = await game.server.restart();
  await expect.poll(() => guessed(page)).toBe("tzqg");
  await page.getByText("You are offline").waitFor({ state: "hidden" });
});

test("a socket that goes dead without a sound is noticed, and its guesses count once", async () => {
  const page = await game.newPage();
  let deaf = false;
  let opened = 0;
  await page.routeWebSocket(/socket/, (socket) => {
    const number = ++opened;
    socket.connectToServer().onMessage((frame) => (deaf && number === 1) || socket.send(frame));
  });
  await page.goto(`/s/${await game.server.client().create()}`);
  await takeTurn(page, "Ann");
  deaf = true;
  await type(page, "zqt");
  await expect.poll(() => guessed(page)).toBe("zqt");
  await expect.poll(() => opened).toBe(2);
});

test("a host and two phones race, one of them with sockets blocked", async () => {
  const { page: host, link } = await game.host({ format: "race", words: "plum\nfig" });
  const [ann, bo] = [await game.visit(link, PHONE), await game.newPage(PHONE)];
  await blockSockets(bo);
  await bo.goto(link);
  await enterName(ann, "Mia");
  await enterName(bo, "Mia");
  await see(host, "Mia (2)");

  await button(host, "Deal the first word").click();
  await type(ann, "abcdeg");
  await see(ann, "Game over");
  await type(bo, "PLz");
  await expect.poll(() => starWord(bo)).toBe("pl**");
  await see(host, "1 of 2 finished");
  expect(await starWord(host)).toBe("****");
  for (const page of [host, ann]) expect(await page.content()).not.toContain("plum");
  await type(bo, "um");
  await see(ann, "The word was plum");
  expect(await host.locator(".leaders li").allInnerTexts()).toEqual([
    expect.stringContaining("Mia (2)"),
  ]);

  await button(host, "Deal the next word").click();
  await see(bo, "word 2");
  await type(ann, "fig");
  await button(host, "Close the word").dblclick();
  await see(host, "That was the last word of the list.");
  await button(host, "Options").click();
  await button(host, "Remove Mia").click();
  await button(host, "Remove").click();
  await see(ann, "The host removed you");
});

test("with sockets blocked, a page polls only while it is visible and waiting on someone else", async () => {
  const page = await game.newPage();
  await page.clock.install();
  await blockSockets(page);
  let polls = 0;
  page.on("request", (request) => /sessions\/[^/]+$/.test(request.url()) && polls++);
  const pollsInAMinute = async () => {
    const before = polls;
    for (let step = 0; step < 30; step++) {
      await page.clock.runFor(2000);
      await page.waitForTimeout(15);
    }
    return polls - before;
  };
  const hide = (hidden) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);

  await page.goto(`/s/${await game.server.client().create()}`);
  await button(page, "Yes").waitFor();
  expect(await pollsInAMinute()).toSatisfy((count) => count > 2 && count < 12);
  await hide(true);
  expect(await pollsInAMinute()).toBe(0);
  await hide(false);
  await takeTurn(page, "Ann");
  expect(await pollsInAMinute()).toBe(0);
});
