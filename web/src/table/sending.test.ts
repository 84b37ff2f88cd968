import { beforeEach, expect, test, vi } from "vitest";
import { Refusal } from "../api/request";
import type { TableState } from "../api/schema";
import { sendStep } from "./sending";
import { table } from "./test-tables";

const CUT = new Refusal(0, { code: "page-unreachable", values: {}, message: "" });
const STALE = new Refusal(409, { code: "server-stale-version", values: {}, message: "" });

beforeEach(() => void vi.useFakeTimers());

/** Sends a step at move 4 to a server that gives these answers, and then the last one for ever. */
async function send(answers: (TableState | Refusal)[], marks = {}) {
  const change = vi.fn(async () => {
    const answer = answers.length > 1 ? answers.shift()! : answers[0];
    if (answer instanceof Refusal) throw answer;
    return answer;
  });
  const live = { state: table(4), change, standInMoves: [], missedReactions: [], ...marks };
  const sent = sendStep(live, ["give tea", "done"], () => false).catch((error) => error);
  await vi.runAllTimersAsync();
  return { made: await sent, calls: change.mock.calls };
}

test("a step goes whole, and again until it gets through", async () => {
  const { made, calls } = await send([CUT, CUT, table(6)]);
  expect(made).toBe(true);
  expect(calls).toEqual(Array(3).fill(["POST", "/moves", { version: 4, moves: ["give tea", "done"] }]));
});

test("a step whose answer was lost was made", async () => {
  expect((await send([CUT, STALE, table(6)])).made).toBe(true);
});

test("a step was not made if the clock, a stand-in or an undo came first", async () => {
  expect((await send([CUT, STALE, table(5)], { missedReactions: [5] })).made).toBe(false);
  expect((await send([STALE, table(5)], { standInMoves: [5] })).made).toBe(false);
  expect((await send([STALE, table(3, { version: 5 })])).made).toBe(false);
});

test("a line that stays cut is reported", async () => {
  expect((await send([CUT])).made).toBe(CUT);
});
