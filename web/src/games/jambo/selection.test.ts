import { expect, test } from "vitest";
import { piece } from "./pieces";
import { Selection } from "./selection.svelte";
import type { JamboGuide, JamboView } from "./types";

type Picking = Partial<NonNullable<JamboGuide["picking"]>>;

/** Seat 0 is asked. Each stand holds two tea and a salt. */
function asked(legal: string, picking: Picking, batches: [count: number, done: boolean][]) {
  const player = { wares: { tea: 2, salt: 1 }, hand: ["ape", "well"], hand_size: 2 };
  const view = { seat: 0, legal_moves: legal.split(", "), pending: { seat: 0 }, players: [player, player] };
  const guide = { picking, batches: batches.map(([count, done]) => ({ count, done, gold: 0 })) };
  return new Selection(() => ({
    view: view as unknown as JamboView,
    guide: guide as JamboGuide,
    interactive: true,
  }));
}

const MY_STAND: Picking = { verb: "give", zone: "stand", seat: 0 };

test("the guide says where the pieces are picked", () => {
  const zones = (picking: Picking) =>
    asked("take tea, take ape", { verb: "take", ...picking }, [[1, false]]).pickable.map(({ zone }) => zone);
  expect(zones({ zone: "stand", seat: 1 })).toEqual(["stand-1", "stand-1"]);
  expect(zones({ zone: "hand", seat: 1 })).toEqual(["mat"]);
  expect(zones({ zone: "discard", among: ["ape"] })).toEqual(["mat"]);
});

test("several picks and the move that ends them are one step", () => {
  const selection = asked("give tea, give salt, done", MY_STAND, [
    [0, true],
    [1, true],
    [2, true],
    [3, false],
  ]);
  selection.touch(piece("stand-0", "tea"));
  selection.touch(piece("stand-0", "salt"));
  expect(selection.moves()).toEqual(["give tea", "give salt", "done"]);
  selection.touch(piece("stand-0", "tea", 1));
  expect(selection.moves()).toEqual(["give tea", "give salt", "give tea"]);
});

test("one pick too many puts the first back", () => {
  const selection = asked("give tea, give salt", MY_STAND, [[1, false]]);
  selection.touch(piece("stand-0", "tea"));
  selection.touch(piece("stand-0", "salt"));
  expect(selection.moves()).toEqual(["give salt"]);
});

test("where there is nothing to choose, the pieces are picked already and stay so", () => {
  const selection = asked("give tea, give salt", MY_STAND, [[3, false]]);
  selection.clear();
  expect(selection.moves()).toEqual(["give salt", "give tea", "give tea"]);
});
