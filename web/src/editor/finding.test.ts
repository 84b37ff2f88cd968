import { expect, test } from "vitest";
import { cardsMatching } from "./finding";

const CARDS = ["salt+tea+tea", "salt+silk+tea", "wise-man", "mask", "shaman"];

test.each([
  ["", CARDS],
  ["te te sa", ["salt+tea+tea"]],
  ["sst", ["salt+silk+tea"]],
  ["MA", ["mask", "wise-man", "shaman"]],
  ["wm", ["wise-man"]],
  ["lion", []],
])("“%s” finds its cards, the closest first", (typed, found) => {
  expect(cardsMatching("jambo", CARDS, typed)).toEqual(found);
});
