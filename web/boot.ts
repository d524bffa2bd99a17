// The build puts this in the static page. It fetches the first script in the reader's language.

declare const LOCALES: string;
declare const RELEASE: string;

const wanted = `${document.cookie.match(/language=\w+/)},${navigator.languages}`;
const match = wanted.match(`[=,](${LOCALES})\\b`);
const chosen = match ? `${match[1]}` : "en";
document.documentElement.lang = chosen;

// Tells the Worker that its pages need not bring the first script along.
// biome-ignore lint/suspicious/noDocumentCookie: the oldest browsers have no `cookieStore`
document.cookie = `cached-${chosen}=${RELEASE};path=/`;

const folder = `/assets/${RELEASE}/${chosen}`;
const attributes = CSS.supports("aspect-ratio", "1")
  ? `type=module src=${folder}/first.js`
  : `defer src=${folder}/old.js`;
// Only a script that the parser meets is fetched at once, and yet waits for the page and its styles.
document.write(`<script ${attributes}></script>`);
