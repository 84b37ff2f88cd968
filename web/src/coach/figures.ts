// Chances, and changes in them, as a player reads them.
import { t } from "../text/wording";

/** Never rounds a chance up to a certainty, or down to nothing. */
export function percent(chance: number): string {
  const whole = chance > 0 && chance < 1 ? Math.min(99, Math.max(1, points(chance))) : points(chance);
  return t("page-coach-percent", { percent: whole });
}

export function points(change: number): number {
  return Math.round(100 * change);
}

export function signed(change: number): string {
  const whole = points(change);
  return whole ? `${whole < 0 ? "−" : "+"}${Math.abs(whole)}` : "0";
}
