// A line is an advised move, with those that are planned to follow it.
import type { Advice } from "../api/schema";
import type { Coaching } from "../table/contract";
import { t } from "../text/wording";

export function lineOf({ move, plan }: Advice): string[] {
  return [move, ...plan];
}

/** The same moves, in words. */
export function wordsOf({ labels }: Advice): string[] {
  return labels.map(({ code, values }) => t(code, values));
}

/** What is left of a line after those moves, or null if they left it. Pieces may be picked in any order. */
export function restOf(line: string[], made: string[]): string[] | null {
  const sorted = (moves: string[]) => [...moves].sort().join();
  return sorted(line.slice(0, made.length)) === sorted(made) ? line.slice(made.length) : null;
}

/** The moves that the table takes with its next button. */
export function firstStep(line: string[], coaching: Coaching): string[] {
  const length = line.findIndex((move, place) => place && !coaching.madeTogether(line[0], move));
  return length < 0 ? line : line.slice(0, length);
}
