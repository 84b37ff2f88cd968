import { expect, test } from "vitest";
import type { GameEvent } from "./contract";
import { eventsSince, linesOf, textOf } from "./narration";

const TELLER = { game: "jambo", names: ["Ana", "Bo"], me: 0, standInMoves: [], missedReactions: [] };
const told = (events: GameEvent[], marks = {}) => linesOf(events, { ...TELLER, ...marks }).map(textOf);
const pay = (move: number, seat: number) => ({ code: "pay", move, seat, gold: 1 });

test("a stand-in's moves are not called its person's", () => {
  const win = { code: "win", move: 3, seat: 1, gold: 60 };
  expect(told([pay(1, 0), pay(2, 0), pay(2, 1), pay(3, 1), win], { standInMoves: [2, 3] })).toEqual([
    "You paid 1 gold.",
    "Your bot paid 1 gold.",
    "Bo paid 1 gold.",
    "Bo’s bot paid 1 gold.",
    "Bo won with 60 gold.",
  ]);
});

test("of the reactions that passed, only those that timed out are told", () => {
  const passes = [1, 2].map((move) => ({ code: "allow", move, seat: 0 }));
  expect(told(passes, { missedReactions: [2] })).toEqual(["Time ran out, so you did not react."]);
});

test("a lot is told as its wares", () => {
  const [line] = linesOf([{ code: "sell", move: 1, seat: 1, card: "fruit+fruit+hides", price: 11 }], TELLER);
  expect(line.phrases).toEqual([
    { text: "Bo sold " },
    { text: "2 fruit and 1 hide", lot: "fruit+fruit+hides" },
    { text: " for 11." },
  ]);
});

test("what came of my last decision is news, and the decision itself is not", () => {
  const events = [pay(1, 0), pay(2, 0), pay(2, 1), pay(3, 1)];
  expect(eventsSince(events, 2)).toEqual(events.slice(2));
  expect(eventsSince([pay(0, 0), pay(0, 1), ...events], 0)).toEqual(events);
});
