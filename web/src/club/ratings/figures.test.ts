import { expect, test } from "vitest";
import { gridLines } from "./figures";

test("a chart's lines are round, and hold every rating, even a single one", () => {
  expect(gridLines([1500, 1581, 1419])).toEqual([1400, 1450, 1500, 1550, 1600]);
  expect(gridLines([1500, 1500])).toEqual([1500, 1525]);
  expect(gridLines([900, 2100])).toEqual([500, 1000, 1500, 2000, 2500]);
});
