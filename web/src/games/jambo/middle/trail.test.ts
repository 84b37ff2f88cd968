import { expect, test } from "vitest";
import { cardsOf, extended, type TurnSoFar } from "./trail";

function frame(move: number, ...codes: string[]): TurnSoFar {
  return { move, active: 0, events: codes.map((code) => ({ code, move, seat: 0, card: "well" })) };
}

function codesAfter(...frames: TurnSoFar[]) {
  return frames.reduce<TurnSoFar | null>(extended, null)!.events.map(({ code }) => code);
}

test("a turn gathers its frames, and stays until the next turn's first event", () => {
  const turn = [frame(1, "lay"), frame(2), frame(3, "use"), frame(4, "end")];
  expect(codesAfter(...turn)).toEqual(["lay", "use", "end"]);
  expect(codesAfter(...turn, frame(5, "look"))).toEqual(["look"]);
});

test("a jump starts afresh", () => {
  expect(codesAfter(frame(1, "lay"), frame(7, "buy"))).toEqual(["buy"]);
});

test("the trail shows a rejected draw and a reaction, but no card that was paid", () => {
  const { events } = frame(1, "look", "discard", "use", "discard", "guard");
  const cards = cardsOf(events, ["guard"]).map(({ card, event }) => `${event.code} ${card}`);
  expect(cards).toEqual(["discard well", "use well", "guard guard"]);
});
