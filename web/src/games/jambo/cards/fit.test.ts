import { expect, test } from "vitest";
import { fitCards, GAP, leastHeight, LOWEST, NARROWEST } from "./fit";

test("in the least height that they ask for, any number of cards show whole and keep their names", () => {
  for (let width = 160; width <= 1400; width += 31) {
    for (let count = 1; count <= 40; count++) {
      const height = leastHeight(count, width, Infinity);
      const fit = fitCards(count, { width, height });
      const rows = Math.ceil(count / fit.columns);
      expect(fit.width).toBeGreaterThanOrEqual(NARROWEST);
      expect(fit.height).toBeGreaterThanOrEqual(LOWEST);
      expect(fit.columns * (fit.width + GAP.x) - GAP.x).toBeLessThanOrEqual(width);
      expect(rows * (fit.height + GAP.y) - GAP.y).toBeLessThanOrEqual(height);
    }
  }
});

test("cards that must scroll are cut in the middle of a row, which shows that there are more", () => {
  const { height } = fitCards(30, { width: 320, height: 130 });
  expect((130 / (height + GAP.y)) % 1).toBeCloseTo(0.5, 1);
});
