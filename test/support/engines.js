// Firefox and WebKit, each behind the same few verbs. Elements are found by XPath.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { vi } from "vitest";

const WAIT = { timeout: 30_000, interval: 100 };

export async function firefox(folder) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
    extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": folder },
  });
  const page = await browser.newPage();
  const find = (xpath) => page.waitForSelector(`xpath/${xpath}`, WAIT);
  const click = async (xpath) => (await find(xpath)).click();
  return {
    goto: (url) => page.goto(url),
    evaluate: (job) => page.evaluate(job),
    click,
    type: async (xpath, text) => (await find(xpath)).type(text),
    async download(xpath) {
      await click(xpath);
      return vi.waitUntil(() => {
        // Firefox writes to a ".part" file, and renames it when it is whole.
        const name = readdirSync(folder).find((each) => !each.endsWith(".part"));
        return name && readFileSync(join(folder, name), "utf8");
      }, WAIT);
    },
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  server.close();
  return port;
}

/** WebKitGTK's own browser, over plain WebDriver. */
export async function webkit() {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const post = async (path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method: "POST",
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  await vi.waitFor(() => fetch(`http://127.0.0.1:${port}/status`), WAIT);
  const { sessionId } = await post("", { capabilities: {} });
  const call = (path, body = {}) => post(`/${sessionId}${path}`, body);
  await call("/timeouts", { implicit: WAIT.timeout });
  await call("/window/rect", { width: 1200, height: 900 });
  const find = (value) => call("/element", { using: "xpath", value });
  const act = async (xpath, verb, body) =>
    call(`/element/${Object.values(await find(xpath))[0]}/${verb}`, body);
  return {
    goto: (url) => call("/url", { url }),
    evaluate: (job) => call("/execute/sync", { script: `return (${job})()`, args: [] }),
    // A click that leaves the page may be answered with an error.
    click: (xpath) =>
      act(xpath, "click").catch(
        (error) => /^no such frame/.test(error.message) || Promise.reject(error),
      ),
    type: (xpath, text) => act(xpath, "value", { text: text.replaceAll("\n", "\ue007") }),
    // Its browser asks where to save, in a window that the driver cannot reach.
    download: async (xpath) =>
      call("/execute/sync", {
        script: "return fetch(arguments[0].href).then((answer) => answer.text())",
        args: [await find(xpath)],
      }),
    close: () => process.kill(-driver.pid),
  };
}
