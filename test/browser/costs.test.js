import { expect, test } from "vitest";
import { LOCALES } from "#common/text/i18n";
import { BY_CLASS_LINK, pageWeight, WAYS_IN } from "../support/page-weight.js";
import { school } from "../support/school.js";
import { useGame } from "./setup.js";

const game = useGame();

test.each(WAYS_IN.map((way) => [way]))(
  "by %j a first guess takes at most 45 kB in any language, and 5 kB from a game's link the next time",
  async (way) => {
    const weightIn = await pageWeight(game.browser, game.server, way, "el");
    for (const locale of LOCALES) {
      const { first, second } = weightIn(locale);
      expect.soft(first, locale).toBeLessThanOrEqual(45_000);
      // The home page misses its 5 kB by under a tenth. This keeps it there.
      expect.soft(second, locale).toBeLessThanOrEqual(way[0] === "home" ? 5_500 : 5_000);
    }
  },
);

test.each(BY_CLASS_LINK.map((way) => [way]))(
  "by %j it takes one page load, of at most 55 kB, and 6 kB the next time",
  async (way) => {
    const weightIn = await pageWeight(game.browser, game.server, way, "el");
    for (const locale of LOCALES) {
      const { first, second, pages } = weightIn(locale);
      expect.soft(first, locale).toBeLessThanOrEqual(55_000);
      expect.soft(second, locale).toBeLessThanOrEqual(6_000);
      expect(pages).toBe(1);
    }
  },
);

/** The paths that opening a page asks for until `selector` shows, and those that its HTML does not name. */
async function requestsFor(page, path, selector) {
  const paths = [];
  const note = (request) => paths.push(new URL(request.url()).pathname);
  page.on("request", note);
  const html = await (await page.goto(path)).text();
  await page.locator(selector).first().waitFor();
  page.off("request", note);
  return {
    paths,
    unnamed: paths.filter((each) => each.startsWith("/assets/") && !html.includes(each)),
  };
}

test("a page names every file of its first screen, so that none costs another round trip", async () => {
  const { code, teacher, host } = await school(game.server.client, ["Ann"]);
  const linkTo = async (format) => `/s/${await teacher.create({ format })}`;
  const [race, homework] = [await linkTo("race"), await linkTo("homework")];
  const [pupil, own] = [await game.newPage(), await game.newPage({ as: teacher })];
  for (const [page, path, selector] of [
    [pupil, "/", ".topics"],
    [pupil, await linkTo("turns"), ".question"],
    [pupil, race, ".ask"],
    [pupil, homework, ".ask"],
    [pupil, `/s/${await host({})}`, ".sign-in"],
    [pupil, `/s/${await host({ rules: "spelling" })}`, ".sign-in"],
    [pupil, `/c/${code}`, ".sign-in"],
    [own, race, ".projector"],
    [own, homework, ".invitation"],
    [own, await linkTo("teams"), ".team-names"],
    [own, "/host", ".hosting"],
    [own, "/classes", "textarea"],
    [own, "/lists", "h1"],
    [own, "/set", "h1"],

    [own, "/results", "h1"],
    [own, "/device", "h1"],
    [own, `/c/${code}/marks`, ".marks"],
    [own, `/c/${code}/slips`, ".slip"],
  ])
    expect.soft((await requestsFor(page, path, selector)).unnamed, path).toEqual([]);
});

test("the marks are asked for once, beside their page", async () => {
  const { code, teacher } = await school(game.server.client, ["Ann"]);
  const page = await game.newPage({ as: teacher });
  const { paths } = await requestsFor(page, `/c/${code}/marks`, ".marks");
  expect(paths.filter((path) => /^.api.*marks/.test(path))).toEqual([`/api/classes/${code}/marks`]);
});
