// The table's notices in the chat: their words, and which must be shown outside it.
import type { ChatLine, TableState } from "../api/schema";
import { t } from "../text/wording";

const BY_HOST = ["server-notice-new-link", "server-notice-freed"];
const UNDO_ENDS = ["server-notice-undone", "server-notice-undo-refused", "server-notice-undo-lapsed"];

export function speaker({ name, seat }: ChatLine): string {
  return name ?? (seat === null ? t("page-host") : t("page-player", { number: seat + 1 }));
}

export function noticeText(line: ChatLine): string {
  return t(line.notice!, { name: speaker(line), count: line.count });
}

/** What the host has done to people's seats, which the others must see whatever else is said. */
export function seatNotices(table: Pick<TableState, "alerts" | "host">, seen: number): ChatLine[] {
  if (table.host) return [];
  return table.alerts.filter(({ notice, number }) => number > seen && BY_HOST.includes(notice!));
}

/** How the latest undo request ended, unless I refused it myself. */
export function undoNotice(
  table: Pick<TableState, "seats" | "undo_request">,
  chat: ChatLine[],
  seen: number,
): ChatLine | null {
  const line = chat.findLast(({ notice }) => UNDO_ENDS.includes(notice!));
  if (!line || line.number <= seen || table.undo_request) return null;
  return line.notice === "server-notice-undo-refused" && table.seats[line.seat!].mine ? null : line;
}
