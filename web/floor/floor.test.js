import { expect, test } from "vitest";
import { tooNewInScripts } from "./scripts.js";
import { tooNewInStyles } from "./styles.js";

test.each([
  ["a:has(b){color:red}", ":has", "firefox 115"],
  ["a{color:color-mix(in srgb,red,blue)}", "color-mix()", "safari 16"],
  ["a{--tint:rgb(from red r g b)}", "rgb(from)", "chrome 110"],
  ["a{grid-template-columns:subgrid}", "grid-template-columns: subgrid", "chrome 110"],
  ["a{height:1lh}", "the unit lh", "firefox 115"],
  ["a{user-select:none}", "user-select", "safari 16"],
  ["@starting-style{a{opacity:0}}", "@starting-style", "safari 16"],
  ["@media (width>1px){a{opacity:0}}", "@media with a range", "safari 16"],
  ["@media (scripting:none){a{opacity:0}}", "@media (scripting)", "chrome 110"],
])("%s is too new", (css, feature, browser) => {
  expect(tooNewInStyles(css).get(feature)).toContain(browser);
});

test.each([
  ["Promise.withResolvers()", "Promise.withResolvers", "safari 16"],
  ["AbortSignal.any([])", "AbortSignal.any", "firefox 115"],
  ["window.requestIdleCallback(f)", "window.requestIdleCallback", "safari 16"],
  ["new CompressionStream('gzip')", "CompressionStream", "safari 16"],
  ["a.isSubsetOf(b)", ".isSubsetOf", "chrome 110"],
])("%s is too new", (code, feature, browser) => {
  expect(tooNewInScripts([code]).get(feature)).toContain(browser);
});

test("what the oldest browsers have passes, and so does a script's own method", () => {
  const css = "a:is(b){-webkit-user-select:none;user-select:none;height:min(1dvh,1cqh)}";
  expect(tooNewInStyles(css).size).toBe(0);
  expect(tooNewInScripts(["a.toSorted(); structuredClone(a).union()", "class A { union() {} }"]).size).toBe(
    0,
  );
});
