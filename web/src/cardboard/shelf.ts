// The followed games that this browser keeps. Each is a seat's record, and the server stores none.
import type { NotebookState } from "../api/schema";
import { recall, remember } from "../browser/storage";

export interface Kept {
  id: string;
  game: string;
  names: (string | null)[];
  seat: number;
  over: boolean;
  /** When it was last changed, in milliseconds. */
  at: number;
}

export function keptGames(): Kept[] {
  return recall<Kept[]>("followed", []);
}

export function keptRecord(id: string): string {
  return recall(`followed.${id}`, "");
}

export function keep(id: string, { game, names, seat, view, record }: NotebookState): void {
  remember(`followed.${id}`, record);
  const kept: Kept = { id, game, names, seat, over: Boolean(view?.result), at: Date.now() };
  remember("followed", [kept, ...keptGames().filter((other) => other.id !== id)]);
}

export function keepNew(state: NotebookState): string {
  const id = Date.now().toString(36);
  keep(id, state);
  return id;
}

export function forget(id: string): void {
  remember(`followed.${id}`, null);
  remember(
    "followed",
    keptGames().filter((other) => other.id !== id),
  );
}
