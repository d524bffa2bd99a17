/** For a field whose text a phone must not change. `autocorrect` in lowercase is a boolean, where "off" is true. */
export const AS_TYPED = {
  autocapitalize: "none",
  autocomplete: "off",
  autoCorrect: "off",
  spellcheck: false,
  writingsuggestions: "false",
  // Far past any limit, which the server names, but within what a frame can carry.
  maxLength: 1_000,
} as const;
