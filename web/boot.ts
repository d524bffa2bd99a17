// The build puts this in the static page. It fetches the first script in the reader's language.

declare const LOCALES: string;
declare const FIRST_SCRIPT: string;

const wanted = [/language=(\w+)|$/.exec(document.cookie)?.[1] ?? "", ...navigator.languages];
const chosen = wanted
  .map((tag) => tag.split("-")[0] ?? "")
  .find((code) => LOCALES.split(" ").indexOf(code) >= 0);
document.documentElement.lang = chosen ?? "en";

const isTooOld = !CSS.supports("aspect-ratio", "1");
const script = document.createElement("script");
if (!isTooOld) script.type = "module";
script.src = `/assets/${chosen ?? "en"}/${isTooOld ? "old-" : ""}${FIRST_SCRIPT}`;
document.head.appendChild(script);
