// The first script may come inside a page, where no other script can import it. So it leaves its
// exports on `self`, and the others take them from there.

import { posix } from "node:path";
import { rolldown } from "rolldown";
import { minifySync } from "vite";
import { type Chunk, stylesOf } from "./chunks.ts";

export const OLDEST_BROWSERS = ["safari15", "ios15", "chrome91", "firefox91"];

/** Where the bundler writes. The folder is then named for all that is in it, so browsers can keep it for good. */
export const UNNAMED_RELEASE = "assets/unnamed";

const FOLDER = `${UNNAMED_RELEASE}/en`;
const inFolder = (path: string): string => posix.relative(FOLDER, path);

/** Spells out what each `import()` fetches ahead, less what the page has `already`. Vite's table of them is larger. */
function withShortLists({ code }: Chunk, already: Chunk[]): string {
  const had = [...already.map(({ fileName }) => fileName), ...stylesOf(already)];
  const [table = "", files = "[]"] = /^const __vite__mapDeps=.*?m\.f=(\[.*?\]).*/m.exec(code) ?? [];
  const paths: string[] = JSON.parse(files);
  return code.replace(table, "").replace(/__vite__mapDeps\(\[(.*?)\]\)/g, (_, places: string) => {
    const wanted = places.split(",").flatMap((at) => paths[Number(at)] ?? []);
    return JSON.stringify(wanted.filter((path) => !had.includes(path)).map(inFolder));
  });
}

/** A script that is fetched on demand. */
export function apart(chunk: Chunk, first: Chunk): string {
  const place = (name: string): string => `${first.exports.indexOf(name)}:`;
  const code = withShortLists(chunk, [first]).replace(
    /^import (?:(\{.*\}) from )?"\.\/first\.js";/gm,
    (_, list?: string) =>
      list
        ? `const ${list.replace(/([\w$]+)(?: as ([\w$]+))?/g, (_, name: string, local = name) => place(name) + local)} = self.first;`
        : "",
  );
  if (code.includes("first.js")) throw new Error("A script still imports the first one");
  return code;
}

/** The first script and these `parts` as one, so that an `import()` of one of them fetches nothing. */
export async function joined(first: Chunk, parts: Chunk[]): Promise<string> {
  const all = [first, ...parts];
  const sources = new Map(
    all.map((chunk) => [`./${inFolder(chunk.fileName)}`, withShortLists(chunk, all)]),
  );
  const entry = `import * as first from "./first.js";
    ${[...sources.keys()].map((name) => `import "${name}";`).join("")}
    self.first = [${first.exports.map((name) => `first.${name}`)}];`;
  const bundle = await rolldown({
    input: "entry",
    checks: { ineffectiveDynamicImport: false, pluginTimings: false },
    transform: {
      define: {
        __FOLDER__: `"/${FOLDER}/"`,
        __JOINED_STYLES__: JSON.stringify(stylesOf(parts).map(inFolder)),
      },
    },
    plugins: [
      {
        name: "chunks",
        resolveId: (id) =>
          id === "entry" || sources.has(id)
            ? id
            : { id: `/${posix.join(FOLDER, id)}`, external: "absolute" },
        load: (id) => sources.get(id) ?? entry,
      },
    ],
  });
  const { output } = await bundle.generate({
    topLevelVar: false,
    generatedCode: { symbols: false },
  });
  if (output.length > 1 || output[0].exports.length > 0)
    throw new Error("The first script did not join up");
  return output[0].code;
}

export function minified(script: string): string {
  const { code, errors } = minifySync("script.js", script, {
    module: true,
    compress: { target: OLDEST_BROWSERS },
  });
  if (errors[0]) throw new Error(errors[0].message);
  return code;
}
