import { expect, test } from "vitest";
import { faceText, secondsLeft } from "./face";
import { clockLabel, clockSentence } from "./setting";

test("only the running clock goes down, once the moves have been shown, and never below nothing", () => {
  const clocks = { seconds_left: [30, 40], running: 0, starts_in: 2 };
  expect([1, 5, 99].map((since) => secondsLeft(clocks, 0, since))).toEqual([30, 27, 0]);
  expect(secondsLeft(clocks, 1, 5)).toBe(40);
});

test("a face is rounded down, with tenths near the end", () => {
  const faces = [3 * 86400 - 1, 4800, 247.9, 59.99, 10, 9.99, 0].map(faceText);
  expect(faces).toEqual(["2 d 23 h", "1 h 20 min", "4:07", "0:59", "0:10", "0:09.9", "0:00"]);
});

test("a clock that a program has set is named too", () => {
  expect([{ bank: 300, increment: 20 }, { bank: 90 }, { days: 1 }].map(clockLabel)).toEqual([
    "5+20",
    "1.5+0",
    "1 day",
  ]);
  expect([{ bank: 5 }, { bank: 100, increment: 2 }].map(clockLabel)).toEqual(["5s+0", "100s+2"]);
  expect(clockSentence({ bank: 90 })).toContain("90 seconds for the whole game");
});
