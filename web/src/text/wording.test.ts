import { expect, test } from "vitest";
import { joined, t } from "./wording";

test("a game's message names its cards in words", () => {
  expect(t("jambo-event-play", { player: "Ana", card: "wise-man" })).toContain("Wise Man");
});

test("a value of any length stays text", () => {
  const name = "{ $x } <b>".repeat(280);
  expect(t("page-cover-lift", { name })).toBe(`I am ${name}`);
});

test("a list is joined as it is spoken", () => {
  expect(joined(["Ana", "Bo", "Cy"])).toBe("Ana, Bo and Cy");
});
