// The counts that the benchmark prints and the tests hold to their targets.

import { setTimeout as sleep } from "node:timers/promises";
import { deflateRawSync, gzipSync } from "node:zlib";
import { answer, button, enterName, see, type } from "./chromium.js";
import { sayIn } from "./say.js";
import { doHomework, school } from "./school.js";

const PUPILS = 30;
const WORDS =
  "blackouts chemistry dangerous education flowchart hamstring juxtapose lifeguard nightmare pneumatic".split(
    " ",
  );

/** Eleven guesses: two misses, and the word's nine letters. */
const guessesFor = (word) => `qz${word}`;

const since = (before, after) =>
  Object.fromEntries(Object.entries(after).map(([name, count]) => [name, count - before[name]]));

/** Gzipped bytes of everything that a new browser fetches from opening a link to its first guess. */
export async function pageWeight(browser, server, format, options, locale = "en") {
  const host = server.client();
  const code = format === "home" ? undefined : await host.create({ format, ...options });
  if (format === "race") await host.do(code, "deal");
  const context = await browser.newContext({ locale });
  const page = await context.newPage();
  const say = await sayIn(locale);
  const files = new Set(["/icon.svg", "/manifest.webmanifest"]);
  const frames = [];
  let bytes = 0;
  await page.route("**/api/**", async (route) => {
    const response = await route.fetch();
    const { length } = gzipSync(await response.body());
    bytes += length;
    await route.fulfill({ response });
  });
  // A page is weighed as this browser gets it, and a file once, as it is then cached.
  page.on(
    "request",
    (request) => request.url().includes("/assets/") && files.add(new URL(request.url()).pathname),
  );
  const weighPage = async (response) => {
    const { length } = gzipSync(await response.body());
    bytes += length;
  };
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      frames.push(Buffer.from(payload));
    }),
  );

  await weighPage(await page.goto(`${server.origin}${code ? `/s/${code}` : "/"}`));
  if (!code) {
    const gamePage = page.waitForResponse("**/s/*");
    await (options?.topic
      ? page.locator(".topics button").first()
      : button(page, say("Play"))
    ).click();
    await weighPage(await gamePage);
  }
  if (format === "turns" || (!code && !options?.topic)) await button(page, say("Yes")).click();
  await answer(page, say("Enter your first name"), "Ann");
  await page.getByLabel(say("Enter a letter")).waitFor();
  await page.keyboard.type("e");
  await page.locator(".message :is(.hit, .miss)").waitFor();
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await context.close();
  for (const path of files)
    bytes += gzipSync(await (await fetch(server.origin + path)).arrayBuffer()).length;
  // A socket deflates its frames as one stream, and flushes it after each.
  const deflated = frames.map((frame, at) =>
    deflateRawSync(frame, {
      dictionary: Buffer.concat([Buffer.from(" "), ...frames.slice(0, at)]),
    }),
  );
  return {
    bytes: bytes + Buffer.concat(deflated).length,
    withPlainFrames: bytes + Buffer.concat(frames).length,
  };
}

/** A class of 30 plays 10 words at 11 guesses each, hibernates once, and is saved and reported.
 * `asClass` adds making the class, signing everyone in and reading the marks. */
export async function classCosts(server, { asClass } = {}) {
  const before = await server.counts();
  const teacher = server.client();
  await teacher.get("/api/browser");
  const names = Array.from({ length: PUPILS }, (_, number) => `Pupil ${number}`);
  const made = asClass && (await school(server.client, names, { teacher }));
  const code = await teacher.create({ format: "race", words: WORDS.join("\n"), class: made?.code });
  const arrive = async (client) => {
    await client.get(`/s/${code}`);
    await client.view(code);
    return client.socket(code);
  };
  const host = await arrive(teacher);
  await teacher.get("/api/origin");
  const pupils = await Promise.all(
    names.map(async (name) => arrive(made ? await made.signIn(name) : server.client())),
  );
  await Promise.all(
    pupils.map((pupil, number) => pupil.send({ type: "play", name: names[number] })),
  );
  let hibernated;
  for (const [index, word] of WORDS.entries()) {
    if (index === 5) hibernated = await server.hibernates(code);
    await host.send({ type: "deal" });
    for (const letter of guessesFor(word))
      await Promise.all(pupils.map((pupil) => pupil.send({ type: "guess", letter })));
  }
  await teacher.get(`/api/sessions/${code}/report`);
  const rounds = await teacher.results(code);
  await teacher.get((await teacher.do(code, "save", { filename: "class.csv" })).url);
  while ((await server.counts()).kvWrites === before.kvWrites) await sleep(50);
  const marks = await made?.marks();
  for (const socket of [host, ...pupils]) socket.raw.terminate();
  return { ...since(before, await server.counts()), rounds, hibernated, marks };
}

/** A page whose sockets are refused. Each try is counted, in case it gets as far as the worker. */
async function blockedPage(context, url) {
  const page = await context.newPage();
  const tally = { page, requests: 0, open: 0 };
  await page.routeWebSocket(/socket/, (socket) => {
    tally.requests += 1;
    socket.close();
  });
  page.on("request", (request) => {
    tally.open += 1;
    if (/\/(api|s)\//.test(request.url())) tally.requests += 1;
  });
  for (const event of ["requestfinished", "requestfailed"]) page.on(event, () => tally.open--);
  await page.goto(url);
  return tally;
}

/**
 * Worker requests of the same class over 20 minutes with sockets blocked. A real host page and a real
 * pupil page run on a fake clock. The pupil, counted 30 times, is the dearest kind: done with each
 * word at once, and polling for the rest of its two minutes.
 */
export async function blockedClassRequests(browser, server) {
  const contexts = [await browser.newContext(), await browser.newContext()];
  for (const context of contexts) await context.clock.install();
  const data = { format: "race", words: WORDS.join("\n") };
  const { code } = await (
    await contexts[0].request.post(`${server.origin}/api/sessions`, { data })
  ).json();
  const [host, pupil] = await Promise.all(
    contexts.map((each) => blockedPage(each, `${server.origin}/s/${code}`)),
  );
  await enterName(pupil.page, "Quick");
  await see(host.page, "Deal the first word");
  const now = await pupil.page.evaluate(() => Date.now());
  for (const context of contexts) await context.clock.pauseAt(now + 5000);
  const slow = server.client();
  await slow.do(code, "play", { name: "Slow" });

  for (const word of WORDS) {
    await host.page.getByRole("button", { name: /^Deal/ }).click();
    await see(host.page, "Close the word");
    let guessed = false;
    for (let second = 0; second < 120; second++) {
      if (second % 10 === 9 && second < 110)
        await slow.guesses(code, guessesFor(word)[(second - 9) / 10]);
      await Promise.all(contexts.map((context) => context.clock.runFor(1000)));
      while (host.open + pupil.open > 0) await sleep(1);
      if (guessed || !(await pupil.page.getByLabel("Enter a letter").isVisible())) continue;
      await type(pupil.page, guessesFor(word));
      await see(pupil.page, "Congratulations");
      guessed = true;
    }
  }
  const rounds = await (
    await contexts[0].request.get(`${server.origin}/api/sessions/${code}/results`)
  ).json();
  await Promise.all(contexts.map((context) => context.close()));
  return { requests: host.requests + PUPILS * pupil.requests, ...rounds };
}

/** The same class and words as homework, where each word also takes a row to begin . */
export async function homeworkCosts(server) {
  const before = await server.counts();
  const names = Array.from({ length: PUPILS }, (_, number) => `Pupil ${number}`);
  const { host, signIn, marks } = await school(server.client, names);
  const code = await host({ format: "homework", words: WORDS.join("\n") });
  for (const name of names) await doHomework(await signIn(name), code, ...WORDS.map(guessesFor));
  await marks();
  return since(before, await server.counts());
}
