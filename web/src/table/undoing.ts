// Undo as the player meets it: what its button is called, what is asked first, and what is told afterwards.
import type { Question } from "../controls/Confirm.svelte";
import { toast } from "../controls/toasts.svelte";
import { t } from "../text/wording";
import type { TableClient } from "./client.svelte";

type Client = Pick<TableClient, "table" | "names" | "sharedDevice" | "social" | "undo">;

export function undoLabel({ table, names, sharedDevice }: Client): string {
  if (sharedDevice && table.undo) return t("page-undo-last-of", { name: names[table.undo.seat] });
  return t(table.undo?.needs_consent ? "page-ask-undo" : "page-undo-last");
}

/** Undoes the last step at this device. It asks first if that is another's, reopens the game or marks its record. */
export function undoLast(client: Client, ask: (question: Question) => void): void {
  const { undo, seat } = client.table;
  if (!undo) return;
  const costs = costsOf(client, undo.free);
  const act = () => undoAndTell(client);
  if (!costs.length && undo.seat === seat) return void act();
  if (undo.needs_consent) {
    const text = [t("page-undo-needs-consent", { count: undo.count }), ...costs].join(" ");
    return ask({ title: t("page-ask-undo-title"), text, yes: t("page-ask-undo-confirm"), mild: true, act });
  }
  const title = client.sharedDevice
    ? t("page-undo-title-of", { name: client.names[undo.seat] })
    : t("page-undo-title");
  const text = [t("page-rewind-text", { count: undo.count }), ...costs].join(" ");
  ask({ title, text, yes: t("page-undo-confirm"), act });
}

/** The question before going back to that move count. */
export function rewinding(client: Client, to: number): Question {
  const { undo, move_count } = client.table;
  const costs = costsOf(client, undo?.to === to ? undo.free : null);
  if (client.social) costs.unshift(t("page-rewind-may-need-consent"));
  const text = [t("page-rewind-text", { count: move_count - to }), ...costs].join(" ");
  return {
    title: t("page-rewind-title"),
    text,
    yes: t("page-undo-confirm"),
    act: () => undoAndTell(client, to),
  };
}

/** `free` is null where the server has not said. */
function costsOf({ table, social }: Client, free: boolean | null): string[] {
  const costs = table.outcome ? [t("page-undo-reopens")] : [];
  if (table.assisted || free) return costs;
  // Among friends a reaction ends a free undo too, though it shows nothing.
  return [...costs, t(free === null || social ? "page-undo-may-assist" : "page-undo-assists")];
}

async function undoAndTell(client: Client, to?: number): Promise<void> {
  const count = await client.undo(to);
  if (count) toast(t("page-undone", { count }));
}
