import { expect, test } from "vitest";
import type { Mistake } from "../api/schema";
import { costOf, percent, signed } from "./figures";

test("only a certainty reads as 0% or 100%", () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(percent)).toEqual(["0%", "1%", "50%", "99%", "100%"]);
});

test("a loss reads as the gain of the same size does", () => {
  expect([0.135, -0.135, -0.004].map(signed)).toEqual(["+14", "−14", "0"]);
});

test("a mistake costs the difference between the two chances that are shown", () => {
  for (let played = 0; played < 1000; played += 7) {
    for (let better = played; better <= 1000; better += 31) {
      const mistake = { played: { chance: played / 1000 }, better: { chance: better / 1000 } } as Mistake;
      expect(costOf(mistake)).toBe(parseInt(percent(better / 1000)) - parseInt(percent(played / 1000)));
    }
  }
});
