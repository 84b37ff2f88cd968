// Lengths of time, in round figures.
import { catalogue } from "./catalogue.svelte";
import { t } from "./wording";

const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** "3 minutes". */
export function span(seconds: number): string {
  const [unit, size] = UNITS.find(([, size]) => seconds >= size) ?? [];
  if (!size) return t("page-under-a-minute");
  return new Intl.NumberFormat(catalogue.locale, { style: "unit", unit, unitDisplay: "long" }).format(
    Math.floor(seconds / size),
  );
}

/** "3 minutes ago", given seconds since 1970. */
export function ago(time: number): string {
  const seconds = Date.now() / 1000 - time;
  const [unit, size] = UNITS.find(([, size]) => seconds >= size) ?? [];
  if (!unit || !size) return t("page-just-now");
  return new Intl.RelativeTimeFormat(catalogue.locale).format(-Math.floor(seconds / size), unit);
}
