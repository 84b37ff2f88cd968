// Leaving or deleting a table, in words that follow what the server says would happen.
import type { TableSummary } from "../api/schema";
import type { Question } from "../controls/Confirm.svelte";
import { seatNames } from "../table/names";
import { joined, t } from "../text/wording";

export function mayLeave({ leaving }: TableSummary): boolean {
  return leaving !== null && leaving !== "refused";
}

/** Whether I sit at a friend's rematch that I can still turn down. A host who does so first closes the table. */
export function mayDecline(table: TableSummary): boolean {
  if (!table.is_rematch || table.status === "over") return false;
  if (table.leaving === "erase") return company(table).length > 0;
  return table.leaving === "vacate" && (table.status === "playing" || !table.move_count);
}

/** The message id of the button that leaves. */
export function leavingLabel(table: TableSummary): string {
  if (mayDecline(table)) return "page-decline-rematch";
  if (table.leaving !== "erase") return "page-leave-table";
  return table.status === "waiting" && !table.move_count ? "page-close-table" : "page-delete-game";
}

export function leavingQuestion(table: TableSummary, act: () => unknown): Question {
  const text = consequence(table);
  if (mayDecline(table)) return { title: t("page-decline-title"), text, yes: t("page-decline"), act };
  if (table.leaving === "erase") return { title: t("page-erase-title"), text, yes: t("page-delete"), act };
  return { title: t("page-leave-title"), text, yes: t("page-leave"), act };
}

function consequence(table: TableSummary): string {
  if (table.leaving !== "erase") return t(`page-leave-${table.leaving}-text`);
  const others = company(table);
  return others.length ? t("page-erase-shared-text", { names: joined(others) }) : t("page-erase-text");
}

/** The other people who would lose the table with me. Those of a finished game have left already. */
function company({ seats, status }: TableSummary): string[] {
  return seatNames(seats).filter((_, seat) => {
    const { kind, mine, resigned } = seats[seat];
    return kind === "person" && !mine && !resigned && status !== "over";
  });
}
