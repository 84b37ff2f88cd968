// My request to be found a game, from the asking to the table.
import { asMe } from "../../api/club.svelte";
import { mergedKey } from "../../api/keys";
import { explain, isPassing, send } from "../../api/request";
import type { Seek, Terms } from "../../api/schema";
import { reported, toast } from "../../controls/toasts.svelte";
import { route } from "../../navigation/route.svelte";
import { sound } from "../../settings/sounds";

const EVERY_MS = 1500;

export class Search {
  running = $state.raw<(Seek & { terms: Terms }) | null>(null);
  #timer: number | undefined;
  /** Rises when a search starts or ends, so that a late answer does not bring it back. */
  #attempt = 0;

  async start(terms: Terms): Promise<void> {
    const attempt = this.#end();
    const seek = await reported(asMe<Seek>("PUT", "/lobby/seek", { body: terms }));
    if (seek) this.#hear(seek, terms, attempt);
  }

  async takeBot(): Promise<void> {
    const { terms } = this.running!;
    const attempt = this.#attempt;
    const seek = await reported(asMe<Seek>("POST", "/lobby/seek/bot"));
    if (seek) this.#hear(seek, terms, attempt);
  }

  /** A game that was found at the last moment has begun, so the player is taken to it all the same. */
  async stop(): Promise<void> {
    const wasRunning = this.running;
    this.#end();
    const seek = wasRunning && (await asMe<Seek>("DELETE", "/lobby/seek").catch(() => null));
    if (seek?.table && route.table !== seek.table) goToTable(seek.table);
  }

  #end(): number {
    clearTimeout(this.#timer);
    this.running = null;
    return ++this.#attempt;
  }

  #hear(seek: Seek, terms: Terms, attempt: number): void {
    if (attempt !== this.#attempt) return;
    clearTimeout(this.#timer);
    if (seek.table) {
      this.#end();
      return goToTable(seek.table);
    }
    this.running = { ...seek, terms };
    this.#timer = window.setTimeout(() => this.#renew(seek, terms, attempt), EVERY_MS);
  }

  async #renew(last: Seek, terms: Terms, attempt: number): Promise<void> {
    try {
      this.#hear(await send<Seek>("PATCH", "/lobby/seek", { token: await mergedKey() }), terms, attempt);
    } catch (error) {
      if (isPassing(error)) this.#hear(last, terms, attempt);
      else if (attempt === this.#attempt) {
        this.#end();
        toast(explain(error));
      }
    }
  }
}

export function goToTable(id: string): void {
  sound("turn");
  route.go(`/t/${id}`);
}
