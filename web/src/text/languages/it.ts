// The Italian messages: all but the terminal's, and those of the researchers' tools.
export const locale = "it";
export const sources = import.meta.glob<string>(
  ["../../../../src/karibu/text/it/*.ftl", "!**/{terminal*,adapters,arena,lab,stats}.ftl"],
  { query: "?raw", import: "default", eager: true },
);
