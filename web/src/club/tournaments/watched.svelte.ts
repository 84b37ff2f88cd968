// One tournament, kept up to date.
import { asMe } from "../../api/club.svelte";
import { explain, isPassing } from "../../api/request";
import type { TournamentState, WatchedTournament } from "../../api/schema";
import { reported } from "../../controls/toasts.svelte";
import { follow } from "./following";

export class Watched {
  state = $state.raw<TournamentState | null>(null);
  failure = $state<string | null>(null);
  /** The server is out of reach, so what is shown may be old. */
  stale = $state(false);
  /** The server's time, in seconds since 1970. */
  now = $state(0);
  readonly path: string;
  #heard = { now: 0, at: 0 };
  #stopFollowing = () => {};
  #stopped = false;

  constructor(id: string) {
    this.path = `/tournaments/${encodeURIComponent(id)}`;
  }

  /** Returns the function that stops it. */
  start(): () => void {
    this.#follow();
    const timer = setInterval(() => this.#tick(), 250);
    return () => {
      this.#stopped = true;
      this.#stopFollowing();
      clearInterval(timer);
    };
  }

  /** Says whether it was done. A refusal is shown to the player. */
  async change(method: string, path: string, body?: object): Promise<boolean> {
    const answer = await reported(asMe<WatchedTournament>(method, this.path + path, { body }));
    if (answer) this.changed(answer);
    return !!answer;
  }

  /** An answer that was on its way before this one must not undo it. */
  changed(answer: WatchedTournament): void {
    this.#take(answer);
    if (!this.#stopped) this.#follow();
  }

  #follow(): void {
    this.#stopFollowing();
    this.#stopFollowing = follow<WatchedTournament>(this.path, {
      heard: (answer) => this.#take(answer),
      failed: (error) => (isPassing(error) ? (this.stale = true) : (this.failure = explain(error))),
    });
  }

  #take({ tournament, now }: WatchedTournament): void {
    [this.state, this.stale] = [tournament, false];
    this.#heard = { now, at: performance.now() };
    this.#tick();
  }

  #tick(): void {
    this.now = this.#heard.now + (performance.now() - this.#heard.at) / 1000;
  }
}
