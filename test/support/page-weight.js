import { readFileSync } from "node:fs";
import { deflateRawSync, gzipSync } from "node:zlib";
import { actAs } from "./chromium.js";
import { answer, button } from "./page.js";
import { sayIn } from "./say.js";
import { school } from "./school.js";
import { installVoices, VOICES } from "./voices.js";

const HEAVIEST = { picture: "balloons", pack: "animals" };

/** Each way to play on the home page, and a link to each format at its heaviest: balloons, clues and the new moves. */
export const WAYS_IN = [
  ["home"],
  ["home", { topic: true }],
  ["home", { tap: "Today’s word" }],
  ["home", { tap: "Quick game" }],
  ["challenge", { picture: "balloons" }],
  ["turns", { ...HEAVIEST, rules: "forgiving" }],
  ["race", HEAVIEST],
  ["homework", HEAVIEST],
  ["race", { ...HEAVIEST, inClass: true }],
  ["homework", { ...HEAVIEST, inClass: true }],
  ["teams", HEAVIEST],
  ["homework", { ...HEAVIEST, inClass: true, rules: "spelling" }],
  ["race", { ...HEAVIEST, inClass: true, rules: "spelling" }],
  ["teams", { ...HEAVIEST, rules: "spelling" }],
];

/** By the class's lasting link, its sign-in and the pupil's page. */
export const BY_CLASS_LINK = [
  ["race", { ...HEAVIEST, inClass: true, byClassLink: true }],
  ["homework", { ...HEAVIEST, inClass: true, byClassLink: true, rules: "spelling" }],
];

const gzipped = (body) => gzipSync(body).length;
const builtFile = (path) => readFileSync(`dist/client/${path}`);
const manifestOf = (locale) => JSON.parse(builtFile(`manifests/${locale}.json`));
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** The same scripts and styles in another language's build. */
function filesIn(locale, paths, from) {
  const filesOf = (chunk) => [chunk.file, ...(chunk.css ?? [])];
  const [ours, theirs] = [from, locale].map((each) => Object.values(manifestOf(each)));
  return paths.map((path) => {
    const chunk = ours.find((each) => each.name && filesOf(each).includes(path));
    return filesOf(theirs.find(({ name }) => name === chunk.name))[filesOf(chunk).indexOf(path)];
  });
}

/** From a link to a first guess, in a page of this browser. Gives what crossed the network. */
async function journey(context, server, host, [format, options = {}], say) {
  const { inClass, byClassLink, topic, tap, ...settings } = options;
  const made = inClass && (await school(server.client, ["Ann"], { teacher: host }));
  const code = format !== "home" && (await host.create({ format, ...settings, class: made?.code }));
  if (format === "race" || format === "teams") await host.do(code, "deal");
  if (format === "challenge") await host.do(code, "set-word", { word: "otter", from: "Gran" });
  if (format === "teams") await actAs(context, host, server);

  const page = await context.newPage();
  await page.addInitScript(installVoices, VOICES);
  const devtools = await context.newCDPSession(page);
  await devtools.send("Network.enable");
  const [files, others, frames] = [[], [], []];
  let pages = 0;
  devtools.on("Network.responseReceived", ({ response: { url, fromDiskCache } }) => {
    if (url.includes("/assets/") && !fromDiskCache) files.push(new URL(url).pathname.slice(1));
  });
  // Pausing each answer lets its body be read before the page moves on. Routing would turn the cache off.
  await devtools.send("Fetch.enable", {
    patterns: ["Document", "XHR", "Fetch"].map((resourceType) => ({
      resourceType,
      requestStage: "Response",
    })),
  });
  devtools.on("Fetch.requestPaused", async ({ requestId, resourceType }) => {
    const ignoreClosed = () => ({ body: "" });
    const { body } = await devtools
      .send("Fetch.getResponseBody", { requestId })
      .catch(ignoreClosed);
    others.push(gzipped(Buffer.from(body, "base64")));
    if (resourceType === "Document") pages += 1;
    await devtools.send("Fetch.continueRequest", { requestId }).catch(ignoreClosed);
  });
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => frames.push(Buffer.from(payload))),
  );

  await page.goto(server.origin + (byClassLink ? `/c/${made.code}` : code ? `/s/${code}` : "/"));
  if (!code)
    await (topic
      ? page.locator(".topics button").first()
      : button(page, say(tap ?? "Play"))
    ).click();
  if (format === "turns" || (!code && !topic && !tap)) await button(page, say("Yes")).click();
  if (made) await answer(page, say("Enter your personal code"), made.pupils[0].personalCode);
  else if (!tap && !topic && !["teams", "challenge"].includes(format))
    await answer(page, say("Enter your first name"), "Ann");
  if (byClassLink) await page.locator(".next-step button").click();
  await page.locator(".keyboard").waitFor();
  await page.locator(".keyboard [aria-disabled=false], .writer button").first().click();
  if (settings.rules === "spelling") await page.keyboard.press("Enter");
  await page.locator(".message :is(.hit, .miss, .note)").waitFor();
  await page.close();
  // A socket deflates its frames as one stream, and flushes it after each.
  const deflated = frames.map(
    (frame, at) =>
      deflateRawSync(frame, {
        dictionary: Buffer.concat([Buffer.from(" "), ...frames.slice(0, at)]),
      }).length,
  );
  return { files: [...new Set(files)], pages, otherBytes: sum([...others, ...deflated]) };
}

/**
 * Gzipped bytes from opening a link to the first guess: for a new browser, and for the same browser
 * with another game. Every language's build has the same chunks, so one
 * journey shows what each of them would fetch.
 */
export async function pageWeight(browser, server, way, locale) {
  const context = await browser.newContext({ locale });
  const [host, say] = [server.client(), await sayIn(locale)];
  const first = await journey(context, server, host, way, say);
  const second = await journey(context, server, host, way, say);
  await context.close();
  const pageIn = (language) => gzipped(builtFile(`html/${language}.html`));
  const bytesIn = (language, { files, pages, otherBytes }, more = []) =>
    sum([...filesIn(language, files, locale), ...more].map((path) => gzipped(builtFile(path)))) +
    pages * (pageIn(language) - pageIn(locale)) +
    otherBytes;
  return (language) => ({
    first: bytesIn(language, first, [
      "icon.svg",
      manifestOf(language)[`html/${language}.webmanifest`].file,
    ]),
    second: bytesIn(language, second),
    pages: first.pages,
  });
}
