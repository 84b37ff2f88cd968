import { expect, test, vi } from "vitest";
import type { Mistake } from "../api/schema";
import type { LiveTable } from "../table/live.svelte";
import { Variation } from "./variation.svelte";

test("a step of several moves is taken back whole", async () => {
  const live = { ask: async () => ({ move_count: 0 }) } as unknown as LiveTable;
  const better = { move: "play portuguese", plan: ["give tea", "give salt", "done", "end"] };
  const variation = new Variation(live, { at: 3, better } as Mistake);
  await vi.waitUntil(() => variation.frame);
  await variation.play("play portuguese");
  await variation.play("give salt", "give tea", "done");
  expect(variation.ahead).toEqual(["end"]);
  await variation.takeBack();
  expect(variation.made).toEqual(["play portuguese"]);
  await variation.takeBack();
  expect(variation.made).toEqual([]);
});
