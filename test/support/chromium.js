import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** The system's Chromium or Chrome, or the one that CHROMIUM names. */
function chromiumOptions(preferred = [], more = []) {
  const folders = process.env.PATH.split(delimiter);
  const candidates = [...preferred, "chromium", "chromium-browser"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? candidates.find(existsSync);
  const args = ["--disable-quic", "--disable-gpu", ...more];
  return executablePath ? { executablePath, args } : { channel: "chrome", args };
}

const FEWER_PROCESSES = [
  "--in-process-gpu",
  "--disable-audio-output",
  "--enable-features=NetworkServiceInProcess2",
];

/** With no memory for tiles a page is laid out and hit-tested as usual, but its pixels are not drawn. */
const UNDRAWN = process.env.SCREENSHOTS ? [] : ["--force-gpu-mem-available-mb=0"];

/** The headless shell is the same engine with no windows around it, and takes about half the CPU. */
export const launchChromium = () =>
  chromium.launch(chromiumOptions(["chromium-headless-shell"], [...FEWER_PROCESSES, ...UNDRAWN]));

/** For the benchmark, whose times are to be those of a whole browser. */
export const launchWholeChromium = () => chromium.launch(chromiumOptions());

/** Unlike a test's usual private window, it keeps a history. */
export const launchWithProfile = (folder) =>
  chromium.launchPersistentContext(folder, chromiumOptions());

export const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };

/** Makes a browser context the same person as an API client. */
export function actAs(context, { cookie }, { origin }) {
  const [name, value] = cookie.split("=");
  return context.addCookies([{ name, value, url: origin }]);
}
