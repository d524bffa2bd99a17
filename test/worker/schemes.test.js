import { describe, expect, test } from "vitest";
import { STATUTORY } from "../rules/statutory-words.js";
import { school } from "../support/school.js";
import { browser, failure } from "./setup.js";

const yearOf = (year) => browser().get(`/api/schemes/en-year-${year}`);
const timesIn = (text, word) => text.split(/[^\w'-]+/).filter((each) => each === word).length;

test("there are six years, and no others", async () => {
  const { schemes } = await browser().get("/api/schemes");
  expect(schemes).toEqual(
    [1, 2, 3, 4, 5, 6].map((year) => ({
      id: `en-year-${year}`,
      name: `Year ${year}`,
      language: "en",
    })),
  );
  expect(failure(await browser().request("GET", "/api/schemes/en-year-7"))).toBe("404 not_found");
});

describe.each([1, 2, 3, 4, 5, 6])("year %i", (year) => {
  test("has 36 weeks, each with a rule and 6, 10 and 10 words whose sentences hold them once", async () => {
    const { units, entries } = await yearOf(year);
    expect(units.map(({ name }) => name.split(":")[0])).toEqual(
      Array.from({ length: 36 }, (_, at) => `Week ${at + 1}`),
    );
    for (const { name, rule } of units) {
      const words = ["easier", "core", "harder"].map(
        (level) =>
          new Set(
            entries
              .filter(({ unit, group }) => unit === name && group === level)
              .map(({ word }) => word),
          ),
      );
      expect([name, ...words.map(({ size }) => size)]).toEqual([name, 6, 10, 10]);
      expect(rule).toMatch(/^.{20,300}$/);
    }
    expect(entries.filter(({ word, clue }) => timesIn(clue, word) !== 1)).toEqual([]);
  });

  test("can be kept as a list, and set whole", async () => {
    const { units, entries } = await yearOf(year);
    const { teacher, path } = await school(browser, ["Ann"]);
    await teacher.ok("PUT", "/api/lists/Copy", { entries });
    expect((await teacher.get("/api/lists/Copy")).entries).toEqual(entries);
    const weeks = units.map(({ name, rule }) => ({
      title: name,
      parts: [
        { rule, entries: entries.filter(({ unit, group }) => unit === name && group === "harder") },
      ],
    }));
    expect((await teacher.ok("POST", `${path}/set-homework`, { id: "a", weeks })).made).toBe(36);
  });
});

test.each(STATUTORY)(
  "years %j have the curriculum's words among their core words",
  async (years, words) => {
    const entries = (await Promise.all(years.map(yearOf))).flatMap((scheme) => scheme.entries);
    const core = new Set(entries.filter(({ group }) => group === "core").map(({ word }) => word));
    expect(words.split(/\s+/).filter((word) => !core.has(word))).toEqual([]);
  },
);

test("a teacher's own word is spoken with the scheme's sentence", async () => {
  const { clue } = (await yearOf(6)).entries.find(({ word }) => word === "yacht");
  const ann = browser();
  const code = await ann.create({ format: "solo", rules: "spelling", words: "yacht" });
  expect((await ann.do(code, "tell")).told).toEqual({ word: "yacht", clue });
});

test("a pupil sees their own part's rule, and the class remembers its levels through a rename", async () => {
  const made = await school(browser, [
    { name: "Ann", group: "Red" },
    { name: "Bo", group: "Blue" },
  ]);
  const parts = ["Red", "Blue"].map((group) => ({
    group,
    rule: `Rule ${group.length}`,
    entries: [{ word: "yacht" }],
  }));
  const levels = [{ group: "Red", scheme: "en-year-2", level: "harder" }];
  const placeInScheme = { scheme: "en-year-4", unit: "Week 1", levels };
  const json = { id: "a", weeks: [{ title: "Week 1", parts }], placeInScheme };
  const { games } = await made.teacher.ok("POST", `${made.path}/set-homework`, json);
  const ofAnn = await (await made.signIn("Ann")).get(made.path);
  expect(ofAnn.games.map(({ rule }) => rule)).toEqual(["Rule 3"]);
  expect(JSON.stringify(ofAnn)).not.toMatch(/harder|Red|year/);
  expect(await made.teacher.get(`${made.path}/games/${games[1].code}/words`)).toMatchObject({
    rule: "Rule 4",
    entries: [{ word: "yacht", sentence: expect.stringContaining("yacht") }],
  });
  await made.change("rename-group", { group: "Red", name: "Owls" });
  expect((await made.teacher.get(made.path)).placeInScheme).toEqual({
    ...placeInScheme,
    levels: [{ ...levels[0], group: "Owls" }],
  });
});
