// A table's chat apart from its drawer: what is unread, and the line being written.
import { randomSecret } from "../api/keys";
import { retried } from "../api/request";
import { reported } from "../controls/toasts.svelte";
import type { LiveTable } from "./live.svelte";
import { recallTable, rememberTable } from "./memory";

type Source = Pick<LiveTable, "id" | "state" | "chat" | "change">;

export class TableChat {
  #draft: string;
  #read = $state(0);

  constructor(private readonly live: Source) {
    this.#draft = $state(recallTable(live.id).draft);
  }

  /** How many lines by others I have not read, on any device. */
  get unread(): number {
    return this.latest > this.#read ? (this.live.state?.unread_chat ?? 0) : 0;
  }

  /** The number of the latest line that someone wrote. */
  get latest(): number {
    return this.live.chat.findLast((line) => line.text !== null)?.number ?? 0;
  }

  get draft(): string {
    return this.#draft;
  }

  set draft(draft: string) {
    rememberTable(this.live.id, { draft: (this.#draft = draft), draftId: null });
  }

  markRead(): void {
    this.#read = this.latest;
    // If this is lost, the lines are only marked as unread once more.
    if (this.live.state?.unread_chat)
      this.live.change("POST", "/chat/read", { number: this.latest }).catch(() => {});
  }

  /** The line and its id are remembered until it is answered, so it is neither lost nor posted twice. */
  async send(): Promise<void> {
    const text = this.#draft.trim();
    if (!text) return;
    const kept = recallTable(this.live.id);
    const id = (kept.draft === text && kept.draftId) || randomSecret();
    rememberTable(this.live.id, { draft: text, draftId: id });
    this.#draft = "";
    const posted = await reported(retried(() => this.live.change("POST", "/chat", { text, id })));
    if (posted) {
      if (recallTable(this.live.id).draftId === id) this.draft = "";
    } else if (this.#draft) this.draft = `${text} ${this.#draft}`;
    else rememberTable(this.live.id, { draft: (this.#draft = text), draftId: id });
  }
}
