import { readdirSync, readFileSync } from "node:fs";
import AXE from "axe-core/axe.min.js?raw";
import { expect } from "vitest";

const SIZES = { 320: 568, 568: 320, 768: 1024, 1280: 720, 1920: 1080 };

const STYLES = readdirSync("web", { recursive: true })
  .filter((path) => path.endsWith(".css"))
  .map((path) => readFileSync(`web/${path}`, "utf8"));

/** In the page: what looks different if all the style files are loaded, in their order or in reverse. */
function dependentOnOrder([styles, known]) {
  window.ownSheets ??= styles.map((text) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(text);
    return sheet;
  });
  const propertiesIn = ({ style = [], cssRules = [] }) => [
    ...style,
    ...[...cssRules].flatMap(propertiesIn),
  ];
  const properties = [...new Set(window.ownSheets.flatMap(propertiesIn))];
  // One of each kind will do for the keys of a keyboard, or the rows of a table.
  const kindOf = (element) =>
    [element, element.parentElement, element.parentElement.parentElement].map(
      (each) => `${each?.localName}.${each?.classList} ${each?.getAttributeNames()}`,
    ) + element.matches(":first-child");
  const byKind = new Map(
    Array.from(document.querySelectorAll("body, body *"), (each) => [kindOf(each), each]),
  );
  for (const kind of known) byKind.delete(kind);
  const elements = [...byKind.values()];
  const looks = (sheets) => {
    document.adoptedStyleSheets = sheets;
    return elements.map((element) => {
      const map = element.computedStyleMap();
      return properties.map((property) => `${map.get(property)}`);
    });
  };
  for (const sheet of document.styleSheets) sheet.disabled = true;
  const [forwards, backwards] = [looks(window.ownSheets), looks(window.ownSheets.toReversed())];
  document.adoptedStyleSheets = [];
  for (const sheet of document.styleSheets) sheet.disabled = false;
  const found = elements.flatMap((element, at) => {
    const differing = properties.filter((_, each) => forwards[at][each] !== backwards[at][each]);
    return differing.length > 0 ? `${element.localName}.${element.classList}: ${differing}` : [];
  });
  return { found: [...new Set(found)], kinds: [...byKind.keys()] };
}

/** By width, the kinds of element that an earlier screen has had. */
const KNOWN = { 320: [], 1280: [] };
/** What the first audit of a screen cannot tell of another size and theme. */
const OF_LOOKS = [
  "color-contrast",
  "link-in-text-block",
  "scrollable-region-focusable",
  "target-size",
];

/** Checks a screen at every size and in both themes. SCREENSHOTS names a folder to keep pictures in. */
export async function check(page, name) {
  await page.locator(".loading").first().waitFor({ state: "detached" });
  const before = page.viewportSize();
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  for (const [width, height] of Object.entries(SIZES)) {
    await page.setViewportSize({ width: Number(width), height });
    const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    expect.soft(overflow, `${name} scrolls sideways at ${width}`).toBeLessThanOrEqual(0);
    for (const colorScheme of ["light", "dark"]) {
      const folder = process.env.SCREENSHOTS;
      const isAudited = width === (colorScheme === "light" ? "320" : "1280");
      if (folder || isAudited) await page.emulateMedia({ colorScheme });
      if (folder)
        await page.screenshot({
          path: `${folder}/${name}-${width}-${colorScheme}.png`,
          fullPage: true,
        });
      if (!isAudited) continue;
      const { found, kinds } = await page.evaluate(dependentOnOrder, [STYLES, KNOWN[width]]);
      KNOWN[width].push(...kinds);
      expect.soft(found, `${name} at ${width}`).toEqual([]);
      const only = colorScheme === "dark" ? { runOnly: OF_LOOKS } : {};
      const violations = await page.evaluate(async (only) => {
        // The ruled lines would leave axe unable to judge contrast, so it gets their colour, which is the worse case.
        document.body.style.background = "var(--ruling)";
        const found = await window.axe.run({
          // It would fetch every style file again, for rules about media and orientation locks.
          preload: false,
          ...only,
          resultTypes: ["violations"],
          rules: { "target-size": { enabled: true } },
        });
        document.body.style.background = "";
        return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
      }, only);
      expect.soft(violations, `${name}, ${colorScheme}`).toEqual([]);
    }
  }
  await page.setViewportSize(before);
}

const PROJECTORS = [
  [1024, 640],
  [1024, 768],
  [1280, 720],
  [1366, 768],
  [1440, 900],
  [1920, 1080],
];

/** Whatever scrolls, lies off the screen, or spills out of the room that it was given. */
function faultsOnScreen() {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const outside = [...document.querySelectorAll("main *")].filter((element) => {
    const box = element.getBoundingClientRect();
    if (!box.width || element.closest(".unseen, svg *")) return false;
    const room =
      element.parentElement.closest(".fit")?.getBoundingClientRect() ??
      new DOMRect(0, 0, innerWidth, innerHeight);
    const isInline = getComputedStyle(element).display === "inline";
    return (
      !isInline &&
      Math.max(
        room.left - box.left,
        box.right - room.right,
        room.top - box.top,
        box.bottom - room.bottom,
      ) > 2
    );
  });
  return [
    ...(scrollWidth > innerWidth || scrollHeight > innerHeight
      ? [`scrolls to ${scrollWidth}x${scrollHeight}`]
      : []),
    ...outside.slice(0, 2).map(({ outerHTML }) => outerHTML.slice(0, 80)),
  ];
}

/** Checks that a projected screen neither scrolls nor cuts anything off. */
export async function fits(page, name) {
  for (const [width, height] of PROJECTORS) {
    await page.setViewportSize({ width, height });
    await page.evaluate(async () => {
      for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
    });
    const folder = process.env.SCREENSHOTS;
    if (folder) await page.screenshot({ path: `${folder}/fit-${name}-${width}x${height}.png` });
    expect.soft(await page.evaluate(faultsOnScreen), `${name} at ${width}x${height}`).toEqual([]);
  }
}
