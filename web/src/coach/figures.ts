// Chances, and changes in them, as a player reads them.
import type { Mistake } from "../api/schema";
import { t } from "../text/wording";

/** Never rounds a chance up to a certainty, or down to nothing. */
export function percent(chance: number): string {
  return t("page-coach-percent", { percent: wholePercent(chance) });
}

/** A loss and a gain of one size round alike. */
export function points(change: number): number {
  return Math.sign(change) * Math.round(100 * Math.abs(change));
}

/** In points: the difference between the two chances, as they are shown. */
export function costOf({ better, played }: Mistake): number {
  return wholePercent(better.chance) - wholePercent(played.chance);
}

export function signed(change: number): string {
  const whole = points(change);
  return whole ? `${whole < 0 ? "−" : "+"}${Math.abs(whole)}` : "0";
}

function wholePercent(chance: number): number {
  return chance > 0 && chance < 1 ? Math.min(99, Math.max(1, points(chance))) : points(chance);
}
