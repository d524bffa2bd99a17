/** Marks a sentence with elements in it for translation, as `t` does plain text. */
export { Fragment as Trans } from "preact";
