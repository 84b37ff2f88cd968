import { expect, test } from "vitest";
import { filled, leftOf } from "./picks";

test("what is left to chance comes from what the picks have left", () => {
  const bag = { red: 1, rubble: 2 };
  expect(leftOf(bag, ["rubble", "red"])).toEqual({ red: 0, rubble: 1 });
  expect(filled("stones", bag, ["red"], 3)).toEqual(["red", "rubble", "rubble"]);
  expect(filled("stones", bag, [], 3).toSorted()).toEqual(["red", "rubble", "rubble"]);
});
