// A table's chat apart from its drawer: what is unread, and the line being written.
import type { LiveTable } from "./live.svelte";
import { recallTable, rememberTable } from "./memory";

export class TableChat {
  #draft: string;
  #read = $state<number | null>(null);

  constructor(private readonly live: LiveTable) {
    this.#draft = $state(recallTable(live.id).draft);
  }

  /** How many lines by others I have not read. */
  get unread(): number {
    const seats = this.live.state?.seats;
    return this.live.chat.filter(
      ({ number, text, seat }) => text !== null && !seats?.[seat ?? -1]?.mine && number > (this.#read ?? 0),
    ).length;
  }

  /** The number of the latest line that someone wrote. */
  get latest(): number {
    return this.live.chat.findLast((line) => line.text !== null)?.number ?? 0;
  }

  get draft(): string {
    return this.#draft;
  }

  set draft(draft: string) {
    rememberTable(this.live.id, { draft: (this.#draft = draft) });
  }

  markRead(): void {
    this.#read = this.live.chat.at(-1)?.number ?? 0;
  }
}
