// Refuses a built page that needs more than the browsers in browsers.json have: `node floor/check.js FOLDER`.
import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import process from "node:process";
import { EXCUSED } from "./excused.js";
import { tooNewInScripts } from "./scripts.js";
import { tooNewInStyles } from "./styles.js";

const assets = join(process.argv[2], "assets");
const read = (extension) =>
  readdirSync(assets)
    .filter((name) => extname(name) === extension)
    .map((name) => readFileSync(join(assets, name), "utf8"));

const found = new Map([...tooNewInStyles(read(".css").join("\n")), ...tooNewInScripts(read(".js"))]);
const refused = [...found].filter(([name]) => !EXCUSED.has(name));
for (const [name, browsers] of refused)
  console.error(`The page uses ${name}, which is not in ${browsers.join(", ")}.`);
if (refused.length) {
  console.error("Do without it, or say in web/floor/excused.js why those browsers do not need it.");
  process.exitCode = 1;
}
