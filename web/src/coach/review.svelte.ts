// The review of a finished game: waiting for it, and then which seat and which mistake are looked at.
import { ownerKey } from "../api/keys";
import { explain } from "../api/request";
import type { Created, Mistake, ReviewState, Verdict } from "../api/schema";
import { route } from "../navigation/route.svelte";
import { recall, remember } from "../browser/storage";
import { reported } from "../controls/toasts.svelte";
import type { TableClient } from "../table/client.svelte";
import { Variation } from "./variation.svelte";

const ASK_EVERY_MS = 400;

export class ReviewSession {
  problem = $state<string | null>(null);
  variation = $state.raw<Variation | null>(null);
  #wanted: boolean;
  #seat = $state<number | null>(null);
  /** An undo after the end leaves an answer behind. */
  #answer = $state.raw<{ version: number; state: ReviewState } | null>(null);
  #branching = false;

  constructor(private readonly client: TableClient) {
    this.#wanted = $state(recall<string>("reviewing", "", "sessionStorage") === client.live.id);
  }

  get open(): boolean {
    return this.#wanted && this.client.table.outcome !== null;
  }

  set open(open: boolean) {
    this.#wanted = open;
    this.variation = this.problem = null;
    remember("reviewing", open ? this.client.live.id : "", "sessionStorage");
  }

  get state(): ReviewState | null {
    return this.#answer?.version === this.client.table.version ? this.#answer.state : null;
  }

  /** Mine, until another seat is chosen. */
  get verdict(): Verdict | undefined {
    const verdicts = this.state?.review?.verdicts ?? [];
    return verdicts.find(({ seat }) => seat === (this.#seat ?? this.client.table.seat)) ?? verdicts[0];
  }

  /** The variation that takes the place of the game, while the table stands at its decision. */
  get onTable(): Variation | null {
    const variation = this.open ? this.variation : null;
    return variation?.frame && variation.mistake.at === this.client.playback.at ? variation : null;
  }

  get mayPlayOn(): boolean {
    const { table, playback } = this.client;
    return table.seat !== null && (this.onTable?.frame ?? playback.shown!).view.to_move !== null;
  }

  /** Asks until the review is there, or until the function that it returns is called. */
  fetch(): () => void {
    const { live, table } = this.client;
    let stopped = false;
    const ask = async () => {
      try {
        const state = await live.ask<ReviewState>("POST", "/review");
        if (stopped) return;
        this.#answer = { version: table.version, state };
        if (!state.review) setTimeout(() => stopped || ask(), ASK_EVERY_MS);
      } catch (error) {
        if (!stopped) this.problem = explain(error);
      }
    };
    void ask();
    return () => (stopped = true);
  }

  judge(seat: number): void {
    this.#seat = seat;
    this.variation = null;
  }

  study(mistake: Mistake | null): void {
    this.variation = mistake && new Variation(this.client.live, mistake);
    if (mistake) void this.client.playback.goTo(mistake.at);
  }

  /** Opens the analysis board at the position that is shown, with the moves that were tried there. */
  analyse(): void {
    const { live, playback } = this.client;
    const parts = [live.id, playback.at, ...(this.onTable?.made ?? [])];
    route.go(`/analysis/t/${parts.map(encodeURIComponent).join("/")}`);
  }

  /** Goes to a new table, at the position that is shown, with the moves that were tried there. */
  async playOn(): Promise<void> {
    if (this.#branching) return;
    this.#branching = true;
    const body = { at: this.client.playback.at, moves: this.onTable?.made ?? [], owner_key: ownerKey() };
    const made = await reported(this.client.live.ask<Created>("POST", "/branch", { body }));
    this.#branching = false;
    if (made) route.go(`/t/${made.id}`);
  }
}
