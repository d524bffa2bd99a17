import axe from "axe-core";
import { expect } from "vitest";
import { button, see } from "../support/chromium.js";

const SIZES = { 320: 568, 568: 320, 768: 1024, 1280: 720, 1920: 1080 };
export const CALM = { reducedMotion: "reduce" };

/** Checks a screen at every size and in both themes. SCREENSHOTS names a folder to keep pictures in. */
export async function check(page, name) {
  await page.locator(".loading").waitFor({ state: "detached" });
  const before = page.viewportSize();
  await page.evaluate(axe.source);
  for (const [width, height] of Object.entries(SIZES)) {
    await page.setViewportSize({ width: Number(width), height });
    const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    expect.soft(overflow, `${name} scrolls sideways at ${width}`).toBeLessThanOrEqual(0);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      const folder = process.env.SCREENSHOTS;
      if (folder)
        await page.screenshot({
          path: `${folder}/${name}-${width}-${colorScheme}.png`,
          fullPage: true,
        });
      if (width !== (colorScheme === "light" ? "320" : "1280")) continue;
      const violations = await page.evaluate(async () => {
        // The ruled lines would leave axe unable to judge contrast, so it gets their colour, which is the worse case.
        document.body.style.background = "var(--ruling)";
        const found = await window.axe.run({ rules: { "target-size": { enabled: true } } });
        document.body.style.background = "";
        return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
      });
      expect.soft(violations, `${name}, ${colorScheme}`).toEqual([]);
    }
  }
  await page.setViewportSize(before);
}

export async function open(page, name, text) {
  await button(page, name).click();
  await see(page, text);
}
