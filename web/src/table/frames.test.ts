import { expect, test, vi } from "vitest";
import type { History } from "../api/schema";
import { Frames } from "./frames";
import { frame } from "./test-tables";

/** A server that answers with so many frames at most. */
function history(most: number) {
  return vi.fn(async (start: number, count: number) => {
    const frames = Array.from({ length: Math.min(count, most) }, (_, at) => frame(start + at));
    return { frames } as History;
  });
}

test("one request serves stepping both ways", async () => {
  const fetch = history(100);
  const frames = new Frames(fetch);
  for (const number of [50, 49, 51]) expect((await frames.get(number))?.move_count).toBe(number);
  expect(fetch).toHaveBeenCalledOnce();
});

test("an answer that is cut short is followed by a request for the frame itself", async () => {
  expect((await new Frames(history(3)).get(50))?.move_count).toBe(50);
});

test("frames that were on their way during an undo are not shown", async () => {
  const frames = new Frames(history(100));
  const coming = frames.get(50);
  frames.forget();
  expect(await coming).toBeUndefined();
});
