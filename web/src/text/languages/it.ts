// The Italian messages of the first download: the page's own, and those that it shares with Python.
export const locale = "it";
export const sources = import.meta.glob<string>(
  [
    "../../../../src/karibu/text/it/page*.ftl",
    "../../../../src/karibu/text/it/{coach,engine,grammar,rules,rulesfile,server,jambo,livingstone}.ftl",
    "!**/*.lazy.ftl",
  ],
  { query: "?raw", import: "default", eager: true },
);
