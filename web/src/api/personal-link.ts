// What a personal link does to this browser: its owner key gains the seat, unless the key has another there.
import { recall, remember } from "../browser/storage";
import { keepTableToken, mergedKey, tableToken } from "./keys";
import { isPassing, Refusal, request } from "./request";
import type { TableState } from "./schema";

/**
 * Gives the table as the link's seat sees it if the player must choose between that seat and their own.
 * Rejects if the server cannot answer just now: going on unasked could show someone else's hand.
 */
export async function settleSeat(id: string): Promise<TableState | null> {
  const owner_key = await mergedKey();
  const token = tableToken(id);
  if (!token || token === recall("other-seat", "", "sessionStorage")) return null;
  try {
    await request("POST", `/tables/${id}/claim`, { token, body: { owner_key } });
    keepTableToken(id, "");
  } catch (error) {
    if (!(error instanceof Refusal) || isPassing(error)) throw error;
    if (error.body.code === "server-key-has-a-seat") return request("GET", `/tables/${id}`, { token });
    // The table's socket tells what is wrong with a dead link, or with the table.
  }
  return null;
}

/** This tab plays the link's seat, by its token. Other tabs keep the browser's own. */
export function takeOtherSeat(id: string): void {
  remember("other-seat", tableToken(id), "sessionStorage");
}

export function declineOtherSeat(id: string): void {
  keepTableToken(id, "");
}
