// The lobby as the server last told it. A screen that shows it keeps it up to date.
import { club } from "../../api/club.svelte";
import { mergedKey } from "../../api/keys";
import { send } from "../../api/request";
import type { LobbyState } from "../../api/schema";

const EVERY_MS = 2500;

class Lobby {
  state = $state.raw<LobbyState | null>(null);
  unreachable = $state(false);
  #asked = 0;

  async refresh(): Promise<void> {
    const asked = ++this.#asked;
    let state: LobbyState | null = null;
    try {
      state = await send<LobbyState>("GET", "/lobby", { token: await mergedKey() });
    } catch {
      // The next round tries again.
    }
    // A slow answer must not bring back what was dismissed since.
    if (asked !== this.#asked) return;
    this.unreachable = !state;
    if (!state) return;
    this.state = state;
    // Only members in good standing are told who is here, so this shows a sign-out or a suspension.
    if (club.me && club.me.suspended !== !state.here.length) club.refresh().catch(() => {});
  }

  /** Until the function that it gives is called. */
  follow(): () => void {
    let timer: number | undefined;
    let following = true;
    const round = async () => {
      // Asking counts as being here, so a hidden page asks only while it waits for an answer.
      if (!document.hidden || this.state?.challenges.some(({ mine }) => mine)) await this.refresh();
      if (following) timer = window.setTimeout(round, EVERY_MS);
    };
    void round();
    return () => {
      following = false;
      clearTimeout(timer);
      this.#asked += 1;
      this.state = null;
    };
  }
}

export const lobby = new Lobby();
