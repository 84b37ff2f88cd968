// What a clock's face reads, from what the server last said and the time that has passed since.
import type { Clocks } from "../api/schema";
import { catalogue } from "../text/catalogue.svelte";
import { t } from "../text/wording";

export const LOW_SECONDS = 20;
const TENTHS_BELOW = 10;

export function secondsLeft(
  { seconds_left, running, starts_in }: Clocks,
  seat: number,
  since: number,
): number {
  return Math.max(0, seconds_left[seat] - (seat === running ? Math.max(0, since - starts_in) : 0));
}

/** "2 d 5 h", "1 h 20 min", "4:07", and "0:08.3" near the end. It never reads more than is left. */
export function faceText(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  if (hours >= 24) return t("page-clock-short-days", { days: Math.floor(hours / 24), hours: hours % 24 });
  if (hours) return t("page-clock-short-hours", { hours, minutes });
  const digits = seconds && seconds < TENTHS_BELOW ? 1 : 0;
  const rest = new Intl.NumberFormat(catalogue.locale, {
    minimumIntegerDigits: 2,
    minimumFractionDigits: digits,
  });
  return `${minutes}:${rest.format(Math.floor((seconds % 60) * 10 ** digits) / 10 ** digits)}`;
}
