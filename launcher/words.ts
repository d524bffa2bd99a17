import { readFileSync } from "node:fs";
import type { Language } from "../worker/common/alphabets";
import { requireList } from "../worker/common/lists/read";

/** The file's text, once the game's own reader has accepted it. */
export function checkWords(path: string, language: Language): string {
  try {
    const text = readFileSync(path, "utf8");
    requireList(text, { language, builtIn: true });
    return text;
  } catch (error) {
    throw new Error(`Cannot use ${path}. ${error instanceof Error ? error.message : error}`);
  }
}
