// One language's PO file, and its messages as JavaScript, so that the page needs no translation runtime.

import { readFileSync } from "node:fs";
import { formatter } from "@lingui/format-po";
import { type CompiledMessage, compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import * as cardinals from "make-plural/cardinals";
import { minifySync } from "vite";
import type { Locale } from "../../worker/common/i18n.ts";
import type { Message } from "./macros.ts";

export type Catalogue = Awaited<ReturnType<ReturnType<typeof formatter>["parse"]>>;

export async function readCatalogue(locale: Locale): Promise<Catalogue> {
  const filename = `web/locales/${locale}.po`;
  return formatter().parse(readFileSync(filename, "utf8"), {
    locale,
    sourceLocale: "en",
    filename,
  });
}

const CARDINALS = { ...cardinals };

/** Written out, since a slow phone takes a twentieth of a second to load `Intl.PluralRules`. */
function pluralRule(locale: Locale): string {
  return minifySync("rule.js", `rule=${CARDINALS[locale]}`).code.replace(/^rule=|;\s*$/g, "");
}

/** The inside of a template literal. `count` is what a # stands for. */
function templateOf(
  tokens: CompiledMessage,
  values: string[],
  locale: Locale,
  count?: string,
): string {
  const parts = tokens.map((token) => {
    if (token === "#" && count)
      return `\${${count}<1e3?${count}:${count}.toLocaleString("${locale}")}`;
    if (typeof token === "string") return token.replace(/[\\`$]/g, "\\$&");
    const [name, type, choices] = token;
    if (!values.includes(name)) throw new Error(`It has no placeholder {${name}}`);
    const value = `v${values.indexOf(name)}`;
    if (!type) return `\${${value}}`;
    if (type !== "plural") throw new Error(`{${name}} can be a plural, but not "${type}"`);
    const forms = Object.entries(choices ?? {}).flatMap(([form, text]) =>
      Array.isArray(text) ? `${form}:\`${templateOf(text, values, locale, value)}\`` : [],
    );
    const form = `(${pluralRule(locale)})(${value})`;
    return `\${(f=>f[${value}]??f[${form}]??f.other)({${forms}})}`;
  });
  return parts.join("");
}

/** Text, or a function of the message's values. With elements in it, that gives a list of children. */
export function compile(
  text: string,
  { values, tags }: Pick<Message, "values" | "tags">,
  locale: Locale,
): string {
  const template = `\`${templateOf(compileMessageOrThrow(text), values, locale)}\``;
  const passed = [
    ...values.map((_, at) => `v${at}`),
    ...Array.from({ length: tags }, (_, at) => `e${at}`),
  ];
  const children = `[${template.replace(/<(\d+)>/g, "`,e$1(`").replace(/<\/\d+>/g, "`),`")}]`;
  return passed.length > 0 ? `((${passed})=>${tags > 0 ? children : template})` : template;
}
