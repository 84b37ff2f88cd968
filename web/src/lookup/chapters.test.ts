import { expect, test } from "vitest";
import { chapters, mentioning } from "./chapters";

test("a search keeps the paragraphs that mention every word, in any case", () => {
  const found = mentioning(chapters("jambo"), "GUARD animal");
  expect(found.length).toBeGreaterThan(0);
  for (const { title, paragraphs } of found)
    for (const { text } of paragraphs) expect(`${title} ${text}`).toMatch(/(?=.*guard)(?=.*animal)/is);
  expect(mentioning(chapters("jambo"), "guard steamboat")).toEqual([]);
});
