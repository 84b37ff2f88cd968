import { beforeEach, expect, test, vi } from "vitest";
import type { History, TableState } from "../api/schema";
import { Handover } from "./handover.svelte";
import { Playback } from "./playback.svelte";
import { bot, frame, me, table } from "./test-tables";

const PACE = 100;
const DWELL = 2 * PACE;
const OVER: Partial<TableState> = { status: "over", outcome: { reason: "played", winners: [1] } };

beforeEach(() => void vi.useFakeTimers());

async function watching(first: TableState) {
  const history = async (start: number, count: number) =>
    ({ frames: Array.from({ length: count }, (_, on) => frame(start + on)) }) as History;
  const playback = new Playback(history, () => PACE);
  const lookFrom = vi.fn();
  const handover = new Handover(playback, lookFrom);
  const hear = async (state: TableState, onward = true) => {
    handover.receive(state, onward);
    playback.receive(state, onward);
    await vi.advanceTimersByTimeAsync(0);
  };
  playback.begin();
  await hear(first, false);
  return { playback, handover, hear, lookFrom };
}

test("my own step is shown at once, and others' moves one at a time", async () => {
  const { playback, hear } = await watching(table(1));
  playback.expectOwnMoves(2);
  await hear(table(5));
  expect(playback.at).toBe(3);
  await vi.advanceTimersByTimeAsync(DWELL);
  expect([playback.at, playback.caughtUp]).toEqual([4, false]);
  await vi.advanceTimersByTimeAsync(DWELL);
  expect([playback.at, playback.caughtUp]).toEqual([5, true]);
});

test("a board can hold a frame, and skipping overrides that", async () => {
  const { playback, hear } = await watching(table(1));
  playback.hold();
  await hear(table(3));
  await vi.advanceTimersByTimeAsync(10 * DWELL);
  expect(playback.at).toBe(1);
  playback.skip();
  expect(playback.at).toBe(3);
});

test("when my clock starts, the page catches up, unless I am stepping through the game", async () => {
  const { playback, hear } = await watching(table(1));
  await hear(table(9));
  playback.catchUp();
  expect(playback.at).toBe(9);
  await playback.goTo(2);
  playback.catchUp();
  expect(playback.at).toBe(2);
});

test("a game has ended only once its last move is shown, and until that is undone", async () => {
  const { playback, hear } = await watching(table(1));
  await hear(table(3, OVER));
  await vi.advanceTimersByTimeAsync(DWELL);
  expect([playback.at, playback.ended]).toEqual([2, false]);
  await vi.advanceTimersByTimeAsync(DWELL);
  await playback.goTo(1);
  expect(playback.ended).toBe(true);
  await hear(table(1), false);
  expect(playback.ended).toBe(false);
});

test("a timed reaction does not wait for the moves before it", async () => {
  const { playback, hear } = await watching(table(1));
  await hear(table(6, { clock: { seconds: 4, seconds_left: 4, extended: false } }));
  expect(playback.at).toBe(6);
});

const SHARED = { seats: [me("North"), bot(), me("South")] };

async function northPlaying() {
  const all = await watching(table(1, SHARED));
  expect(all.handover.coverFor).toBe(0);
  all.handover.lift(0);
  expect(all.handover.coverFor).toBe(null);
  return all;
}

test("the cover falls as soon as the turn is another person's, whatever is still being shown", async () => {
  const { playback, handover, hear } = await northPlaying();
  playback.hold();
  await hear(table(2, { ...SHARED, to_move: 1, my_turn: false }));
  expect(handover.coverFor).toBe(null);
  await hear(table(4, { ...SHARED, to_move: 2 }));
  expect(handover.coverFor).toBe(2);
});

test("the cover stays until the next view has come, and what it hid is then played out", async () => {
  const { playback, handover, hear, lookFrom } = await northPlaying();
  await hear(table(4, { ...SHARED, to_move: 2 }));
  await vi.advanceTimersByTimeAsync(10 * DWELL);
  handover.lift(2);
  expect([handover.coverFor, lookFrom.mock.calls]).toEqual([2, [[2]]]);
  await hear(table(4, { ...SHARED, to_move: 2, seat: 2, last_decision: 0 }), false);
  await vi.advanceTimersByTimeAsync(PACE);
  expect([handover.coverFor, playback.at, playback.missed]).toEqual([null, 2, true]);
  await vi.advanceTimersByTimeAsync(2 * DWELL);
  expect(playback.caughtUp).toBe(true);
});

test("a step taken back from the cover leads to the cover of its player", async () => {
  const { handover, hear } = await northPlaying();
  await hear(table(2, { ...SHARED, to_move: 2 }));
  expect(handover.justCovered).toBe(true);
  handover.cover();
  await hear(table(1, SHARED), false);
  expect([handover.coverFor, handover.justCovered]).toEqual([0, false]);
});
