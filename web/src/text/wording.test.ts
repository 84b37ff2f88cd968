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

test("a card with any amount is named, and a card's text has the standard figures by default", () => {
  expect(t("livingstone-card-coins-1")).toBe("1 Coin");
  expect(t("livingstone-effect-points-11")).toBe("Score 11 points, now or at the end.");
  expect(t("jambo-effect-psychic")).toContain("the top 6 cards");
});
