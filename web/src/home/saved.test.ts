import { expect, test } from "vitest";
import type { SavedGame } from "../api/schema";
import { savedTable } from "../table/plan";
import { namesItsSeats, savedSeats, seatFacts } from "./saved";

const person = (name: string) => ({ kind: "person", name, bot: null });
const BOT = { kind: "bot", name: null, bot: "novice" };

function saved(seats: (object | null)[], more = {}): SavedGame {
  const running = { move_count: 30, over: false, to_move: 1, outcome: null, resigned: [], scores: [12, 40] };
  return { game: "jambo", record: "", seats, ...running, ...more } as unknown as SavedGame;
}

const reopened = (game: SavedGame) => savedTable(game, savedSeats(game, "casual"));

test("a game that the bot began gives me my own seat", () => {
  expect(reopened(saved([BOT, person("Ana")], { to_move: 0 }))).toMatchObject({
    seats: ["bot:novice", "me"],
    names: [null, "Ana"],
  });
});

test("a game for two on one device comes back so, with a cover at each reaction", () => {
  expect(reopened(saved([person("Bo"), person("Ana")]))).toMatchObject({
    seats: ["me", "me"],
    names: ["Bo", "Ana"],
    reactions: "asked",
  });
});

test("an old record offers me the seat to move, and no seat once it is over", () => {
  expect(namesItsSeats(saved([null, BOT]))).toBe(false);
  expect(reopened(saved([null, null])).seats).toEqual(["bot:casual", "me"]);
  expect(reopened(saved([null, null], { over: true })).seats).toEqual(["", ""]);
});

test("each seat of an old record is described", () => {
  const game = saved([null, null], { over: true, outcome: { reason: "played", winners: [1] } });
  expect([seatFacts(game, 0), seatFacts(game, 1)]).toEqual(["Gold: 12 · moved first", "Gold: 40 · won"]);
});
