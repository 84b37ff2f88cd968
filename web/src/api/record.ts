// Saves a table's record as a file.
import { request } from "./request";
import type { TableSummary } from "./schema";

export function maySaveRecord(table: TableSummary): boolean {
  return table.status === "over" || (table.private && table.host);
}

/** With a `seat`, it is the game as that seat saw it, which its player may have at any time. */
export async function saveRecord(table: TableSummary, token: string | null, seat?: number): Promise<void> {
  const whose = seat === undefined ? "" : `/seats/${seat}`;
  const text = await request<string>("GET", `/tables/${table.id}${whose}/record`, { token });
  saveFile(`${table.game}-${new Date(table.created_at * 1000).toISOString().slice(0, 10)}.karibu`, text);
}

export function saveFile(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
