// Words what a tent would bring in a row.
import { t } from "../../../text/wording";
import type { Guide } from "../types";

export function siteNotes(guide: Guide, row: number): string[] {
  const site = guide.sites[row];
  if (!site) return [];
  const points = t("page-livingstone-tent-points", { ...site, row });
  return site.bonus ? [points, t("page-livingstone-tent-bonus", site)] : [points];
}
