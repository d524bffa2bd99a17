// For tests that last days: a server whose clock the test moves, and the steps that a class takes on it.

import { afterAll, beforeAll } from "vitest";
import { button, createClass, launchChromium, see } from "../support/chromium.js";
import { scratchFolder } from "../support/launcher.js";
import { serveStopped } from "../upgrade/serve.js";

const DAY = 86_400_000;
const MONDAY = Date.UTC(2027, 8, 6, 10);

export function useCalendar() {
  const data = scratchFolder();
  const devices = [];
  let browser;
  let today = MONDAY;
  const calendar = {
    /** In days after the first Monday. */
    async moveTo(day) {
      const { server } = calendar;
      today = MONDAY + day * DAY;
      await server.ask(server.client(), today, "GET", "/api/origin");
      for (const context of devices) await context.clock.setSystemTime(today);
    },
    async device(options) {
      const context = await browser.newContext({
        baseURL: calendar.server.origin,
        timezoneId: "Europe/Madrid",
        ...options,
      });
      context.setDefaultTimeout(20_000);
      await context.clock.setSystemTime(today);
      devices.push(context);
      return context.newPage();
    },
  };
  beforeAll(async () => {
    [calendar.server, browser] = await Promise.all([
      serveStopped(".", data.path, MONDAY),
      launchChromium(),
    ]);
  });
  afterAll(async () => {
    await Promise.all([browser.close(), calendar.server.stop()]);
    data.remove();
  });
  return calendar;
}

export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const codeIn = (page) => page.url().match(/\w{4}-\w{4}/)[0];

export async function makeClass(teacher, name, register) {
  await teacher.goto("/classes");
  await teacher.getByLabel("Name of the class").fill(name);
  await teacher.getByLabel("Pupils’ names").fill(register);
  await createClass(teacher);
  await link(teacher, "Sign-in cards").click();
  await button(teacher, "Print").waitFor();
  const cards = await teacher.locator(".sign-in-cards li").allInnerTexts();
  const codes = Object.fromEntries(
    cards.map((card) => [card.split("\n")[0], card.match(/\w{5}-\w{5}/)[0]]),
  );
  return { path: `/c/${codeIn(teacher)}`, code: codeIn(teacher), codes };
}

export async function visitAs(page, { path }, name) {
  await page.goto(path);
  await button(page, `I’m ${name}`).click();
}

export async function marksOf(teacher, { path }) {
  await teacher.goto(`${path}/marks`);
  await see(teacher, "hardest words");
  const rows = await teacher.locator(".marks :is(tbody, tfoot) tr").allInnerTexts();
  return rows.map((row) =>
    row
      .replace(/ \(\d+%\)/, "")
      .replaceAll("\t", " | ")
      .replace(/\s+/g, " ")
      .trim(),
  );
}
