import { expect, test } from "vitest";
import type { StudyNode } from "../api/schema";
import { depthOf, following, sizeOf, Tree } from "./tree";

function node(id: number, parent: number | null, seat: number, move: string, more = {}): StudyNode {
  return { id, parent, seat, move, label: null, chance: [], forced: false, comment: "", ...more };
}

const NODES = [
  node(0, null, 0, ""),
  node(1, 0, 0, "play ape"),
  node(2, 1, 1, "pass", { forced: true }),
  node(3, 2, 0, "take well"),
  node(4, 3, 1, "take boat"),
  node(5, 2, 0, "take boat", { comment: "Better." }),
  node(6, 5, 0, "end"),
  node(7, 5, 0, "draw"),
];

test("a forced pass is part of the move before it, unless it brought something", () => {
  const tree = new Tree(NODES);
  expect([tree.stop(2).node.id, tree.stop(1).end, tree.stop(3).number]).toEqual([1, 2, 3]);
  expect(following(tree.start, ["play ape", "take boat"])?.node.id).toBe(5);
  expect(following(tree.start, ["play ape", "end"])).toBeUndefined();
  const drawing = node(2, 1, 1, "pass", { forced: true, chance: [{ kind: "cards", items: ["well"] }] });
  expect(new Tree([...NODES.slice(0, 2), drawing]).stop(2).node.id).toBe(2);
});

test("variations follow the move that they stand in for, and a row ends with a turn or a comment", () => {
  const tree = new Tree(NODES);
  const rows = tree
    .rows()
    .map((row) => [row.depth, row.opensVariation, row.stops.map(({ node }) => node.id)]);
  expect(rows).toEqual([
    [0, false, [1, 3]],
    [1, true, [5]],
    [1, false, [6]],
    [2, true, [7]],
    [0, false, [4]],
  ]);
  expect([depthOf(tree.stop(7)), depthOf(tree.stop(4)), sizeOf(tree.stop(5))]).toEqual([2, 0, 3]);
});
