// The build puts this in the static page. It fetches the first script in the reader's language.

declare const LOCALES: string;
declare const RELEASE: string;

const wanted = `${document.cookie.match(/language=\w+/)},${navigator.languages}`;
const match = wanted.match(`[=,](${LOCALES})\\b`);
const chosen = match ? `${match[1]}` : "en";
document.documentElement.lang = chosen;

const script = document.createElement("script");
if (CSS.supports("aspect-ratio", "1")) script.type = "module";
script.src = `/${RELEASE}/${chosen}/${script.type ? "first" : "old"}.js`;
document.head.appendChild(script);
