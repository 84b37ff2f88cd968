// Which of the oldest browsers in browsers.json lack a feature, by MDN's compatibility data.
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const FLOOR = require("../browsers.json");
export const data = require("@mdn/browser-compat-data");

const reached = (version, floor) =>
  typeof version === "string" && version.replace("≤", "").localeCompare(floor, "en", { numeric: true }) <= 0;

/** `prefixes` are those under which the page also gives the feature. */
export function lacking(feature, prefixes = []) {
  const has = ([browser, floor]) =>
    [feature.__compat.support[browser] ?? []]
      .flat()
      .some(
        (way) =>
          reached(way.version_added, floor) &&
          !reached(way.version_removed, floor) &&
          !way.flags &&
          !way.alternative_name &&
          (!way.prefix || prefixes.includes(way.prefix)),
      );
  return Object.entries(FLOOR)
    .filter((browser) => !has(browser))
    .map((browser) => browser.join(" "));
}

/** The features right under a node of the data, as `[name, feature]`. */
export const children = (node) => Object.entries(node ?? {}).filter(([, child]) => child.__compat);

/** The same, at every depth. */
export const descendants = (node) => children(node).flatMap((entry) => [entry, ...descendants(entry[1])]);

/** Features by name. Several may share one, as an array's `at` and a string's do. */
export function byName(entries) {
  const named = new Map();
  for (const [name, feature] of entries) named.set(name, [...(named.get(name) ?? []), feature]);
  return named;
}

/** What is lacking under the best supported of a name's meanings. Nothing, if the name has none. */
export function lackingAtBest(features = []) {
  return features.map((feature) => lacking(feature)).sort((a, b) => a.length - b.length)[0] ?? [];
}
