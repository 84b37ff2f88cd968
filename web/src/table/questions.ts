// What is asked before a step that cannot be taken back.
import type { Question } from "../controls/Confirm.svelte";
import { t } from "../text/wording";
import type { TableClient } from "./client.svelte";

export function resigning(client: TableClient): Question {
  const seat = client.table.seat!;
  return {
    title: client.sharedDevice
      ? t("page-resign-title-named", { name: client.names[seat] })
      : t("page-resign-title"),
    text: t("page-resign-text"),
    yes: t("page-resign"),
    act: () => client.change("POST", `/seats/${seat}/resign`),
  };
}
