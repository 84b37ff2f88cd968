// Leaving or deleting a table, in words that say what then happens.
import type { TableSummary } from "../api/schema";
import type { Question } from "../controls/Confirm.svelte";
import { t } from "../text/wording";

export function mayLeave(table: TableSummary): boolean {
  const own = table.seats.find((seat) => seat.mine);
  return (table.host || !!own) && (table.private || table.status === "over" || !own || own.resigned);
}

/** The message id of the button that leaves. */
export function leavingLabel(table: TableSummary): string {
  return table.private ? "page-delete-game" : "page-leave-table";
}

export function leavingQuestion(table: TableSummary, act: () => unknown): Question {
  const company = table.seats.some((seat) => seat.kind === "person" && !seat.mine);
  const erased = !company || (table.host && table.status === "waiting" && !table.move_count);
  return erased
    ? { title: t("page-delete-title"), text: t("page-delete-text"), yes: t("page-delete"), act }
    : { title: t("page-remove-title"), text: t("page-remove-text"), yes: t("page-remove"), act };
}
