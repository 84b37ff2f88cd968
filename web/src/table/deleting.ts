// The question asked before a table is deleted.
import type { TableSummary } from "../api/schema";
import type { Question } from "../controls/Confirm.svelte";
import { t } from "../text/wording";

export function deleting(table: TableSummary, act: () => unknown): Question {
  const company = table.seats.some((seat) => seat.kind === "person" && !seat.mine);
  const erased = !company || (table.host && table.status === "waiting" && !table.move_count);
  return erased
    ? { title: t("page-delete-title"), text: t("page-delete-text"), yes: t("page-delete"), act }
    : { title: t("page-remove-title"), text: t("page-remove-text"), yes: t("page-remove"), act };
}
