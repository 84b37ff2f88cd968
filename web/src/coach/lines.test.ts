import { expect, test } from "vitest";
import { coaching } from "../games/jambo/coaching";
import { firstStep, restOf } from "./lines";

const DANCE = ["give tea", "give salt", "give tea", "end"];

test("a line's first step is all that one button takes", () => {
  expect(firstStep(DANCE, coaching)).toEqual(["give tea", "give salt", "give tea"]);
  expect(firstStep(["play dancer", ...DANCE], coaching)).toEqual(["play dancer"]);
  expect(firstStep([], coaching)).toEqual([]);
});

test("pieces may be picked in any order, but another piece leaves the line", () => {
  expect(restOf(DANCE, ["give salt", "give tea", "give tea"])).toEqual(["end"]);
  expect(restOf(DANCE, ["give salt", "give salt", "give tea"])).toBeNull();
});
