// The English messages of the first download: the page's own, and those that it shares with Python.
export const locale = "en-GB";
export const sources = import.meta.glob<string>(
  [
    "../../../../src/karibu/text/en/page*.ftl",
    "../../../../src/karibu/text/en/{coach,engine,grammar,rules,rulesfile,server,jambo,livingstone}.ftl",
    "!**/*.lazy.ftl",
  ],
  { query: "?raw", import: "default", eager: true },
);
