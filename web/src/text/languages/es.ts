// The Spanish messages: all but the terminal's, and those of the researchers' tools.
export const locale = "es";
export const sources = import.meta.glob<string>(
  ["../../../../src/karibu/text/es/*.ftl", "!**/{terminal*,adapters,arena,lab,stats}.ftl"],
  { query: "?raw", import: "default", eager: true },
);
