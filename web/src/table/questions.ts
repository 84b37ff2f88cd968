// What is asked before a step that cannot be taken back.
import type { TableSummary } from "../api/schema";
import type { Question } from "../controls/Confirm.svelte";
import { t } from "../text/wording";
import type { Sitting } from "./sitting.svelte";

export function deleting(table: TableSummary, act: () => unknown): Question {
  const company = table.seats.some((seat) => seat.kind === "person" && !seat.mine);
  const erased = !company || (table.host && table.status === "waiting" && !table.move_count);
  return erased
    ? { title: t("page-delete-title"), text: t("page-delete-text"), yes: t("page-delete"), act }
    : { title: t("page-remove-title"), text: t("page-remove-text"), yes: t("page-remove"), act };
}

export function resigning(sitting: Sitting): Question {
  const seat = sitting.table.seat!;
  return {
    title: sitting.sharedDevice
      ? t("page-resign-title-named", { name: sitting.names[seat] })
      : t("page-resign-title"),
    text: t("page-resign-text"),
    yes: t("page-resign"),
    act: () => sitting.change("POST", `/seats/${seat}/resign`),
  };
}

export function rewinding(sitting: Sitting): Question {
  const { at, latest } = sitting.playback;
  return {
    title: t("page-rewind-title"),
    text: t("page-rewind-text", { count: latest - at }),
    yes: t("page-undo"),
    act: () => sitting.undo(at),
  };
}
