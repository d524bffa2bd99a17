/** Marks a sentence that has elements in it, as `t` does plain text. */
export { Fragment as Trans } from "preact";
