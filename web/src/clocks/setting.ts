// The clocks that a table can be given, and their names. The words are in the section "clocks".
import type { ClockSetting } from "../api/schema";
import { catalogue } from "../text/catalogue.svelte";
import { span } from "../text/time";
import { t } from "../text/wording";

export type Kind = "none" | "bank" | "days";

const bank = (minutes: number, increment: number) => ({ bank: minutes * 60, increment });

/** The second of each is the usual one. */
export const OFFERED: Record<Exclude<Kind, "none">, ClockSetting[]> = {
  bank: [bank(3, 10), bank(5, 20), bank(10, 30), bank(20, 45)],
  days: [1, 3, 7, 14].map((days) => ({ days })),
};

export function kindOf(clock: ClockSetting | null | undefined): Kind {
  return !clock ? "none" : clock.days ? "days" : "bank";
}

export function usualClock(kind: Kind): ClockSetting | null {
  return kind === "none" ? null : OFFERED[kind][1];
}

/** "5+20", as in chess, "45s+0" or "3 days". It needs none of the section's words. */
export function clockLabel({ bank, increment, days }: ClockSetting): string {
  if (days) return span(days * 86400);
  return `${bank! % 30 ? bank + "s" : (bank! / 60).toLocaleString(catalogue.locale)}+${increment ?? 0}`;
}

/** The same in a sentence. */
export function clockSentence({ bank, increment, days }: ClockSetting): string {
  if (days) return t("page-clock-days-note", { time: span(days * 86400) });
  const [unit, size] = bank! % 60 ? ["second", 1] : ["minute", 60];
  const time = new Intl.NumberFormat(catalogue.locale, { style: "unit", unit, unitDisplay: "long" });
  return t("page-clock-bank-note", { time: time.format(bank! / size), increment: increment ?? 0 });
}
