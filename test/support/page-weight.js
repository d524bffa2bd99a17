import { deflateRawSync, gzipSync } from "node:zlib";
import { actAs, answer, button } from "./chromium.js";
import { sayIn } from "./say.js";
import { school } from "./school.js";

const HEAVIEST = { picture: "balloons", pack: "animals" };

/** Play or a topic on the home page, and a link to each format at its heaviest: balloons, clues and the new moves. */
export const WAYS_IN = [
  ["home"],
  ["home", { topic: true }],
  ["turns", { ...HEAVIEST, rules: "forgiving" }],
  ["race", HEAVIEST],
  ["homework", HEAVIEST],
  ["race", { ...HEAVIEST, inClass: true }],
  ["homework", { ...HEAVIEST, inClass: true }],
  ["teams", HEAVIEST],
];

/** Gzipped bytes of everything that a new browser fetches from opening a link to its first guess. */
export async function pageWeight(browser, server, format, options, locale = "en") {
  const host = server.client();
  const { inClass, byClassLink, ...settings } = options ?? {};
  const made = inClass && (await school(server.client, ["Ann"], { teacher: host }));
  const code =
    format === "home" ? undefined : await host.create({ format, ...settings, class: made?.code });
  if (format === "race" || format === "teams") await host.do(code, "deal");
  const context = await browser.newContext({ locale });
  if (format === "teams") await actAs(context, host, server);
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

  const path = byClassLink ? `/c/${made.code}` : code ? `/s/${code}` : "/";
  await weighPage(await page.goto(server.origin + path));
  if (!code) {
    const gamePage = page.waitForResponse("**/s/*");
    await (options?.topic
      ? page.locator(".topics button").first()
      : button(page, say("Play"))
    ).click();
    await weighPage(await gamePage);
  }
  if (format === "turns" || (!code && !options?.topic)) await button(page, say("Yes")).click();
  if (made) await answer(page, say("Enter your personal code"), made.pupils[0].personalCode);
  else if (format !== "teams") await answer(page, say("Enter your first name"), "Ann");
  if (byClassLink) {
    const gamePage = page.waitForResponse("**/s/*");
    await button(page, say("Join the race")).click();
    await weighPage(await gamePage);
  }
  await page.locator(".keyboard").waitFor();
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
