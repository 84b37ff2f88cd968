// The hint for the decision in hand, and then its plan, for as long as the player follows it.
import { explain, Refusal } from "../api/request";
import type { Advice, Hint } from "../api/schema";
import { toast } from "../controls/toasts.svelte";
import type { TableClient } from "../table/client.svelte";
import { lineOf, restOf, wordsOf } from "./lines";

export class Hints {
  /** Which of the advised moves is lit. */
  chosen = $state(0);
  /** `hint` is null while the coach thinks. */
  #asked = $state.raw<{ version: number; seat: number | null; hint: Hint | null } | null>(null);
  #plan = $state.raw<{ advice: Advice; moves: string[]; seat: number | null; undone: number } | null>(null);

  constructor(private readonly client: TableClient) {}

  get allowed(): boolean {
    const { hints, seat, status } = this.client.table;
    return hints && seat !== null && status === "playing";
  }

  get mayAsk(): boolean {
    return this.allowed && this.client.interactive;
  }

  get underChangedValues(): boolean {
    return this.client.table.view.rules !== "standard";
  }

  get thinking(): boolean {
    return this.#current?.hint === null;
  }

  get advice(): Advice[] {
    return this.#current?.hint?.moves ?? [];
  }

  /** The moves to light: a hint's, or what is left of its plan. */
  get line(): string[] {
    if (this.#current) return this.advice.length ? lineOf(this.advice[this.chosen]) : [];
    const { table, playback, interactive } = this.client;
    const plan = this.#plan;
    if (!plan || plan.seat !== table.seat || plan.undone !== this.#undone || !playback.following) return [];
    // A rival's reaction can spoil a plan.
    return interactive && !this.#legal.includes(plan.moves[0]) ? [] : plan.moves;
  }

  get planInWords(): string[] {
    return this.#plan ? wordsOf(this.#plan.advice).slice(-this.#plan.moves.length) : [];
  }

  get showing(): boolean {
    return this.allowed && (this.thinking || this.line.length > 0);
  }

  async ask(): Promise<void> {
    if (!this.mayAsk || this.#current) return;
    const { version, seat } = this.client.table;
    const asked = (this.#asked = { version, seat, hint: null });
    this.chosen = 0;
    try {
      const hint = await this.client.live.ask<Hint>("POST", "/hint", { body: { version } });
      if (this.#asked === asked) this.#asked = { ...asked, hint };
    } catch (error) {
      if (this.#asked === asked) this.#asked = null;
      if (!(error instanceof Refusal && error.body.code === "server-stale-version")) toast(explain(error));
    }
  }

  /** The player is making these moves. */
  follow(moves: string[]): void {
    const plans = this.advice.map((advice) => ({ advice, moves: restOf(lineOf(advice), moves) }));
    if (this.#plan && !this.#current) plans.push({ ...this.#plan, moves: restOf(this.line, moves) });
    const kept = plans.find((plan) => plan.moves?.length);
    const { seat } = this.client.table;
    this.#plan = kept ? { advice: kept.advice, moves: kept.moves!, seat, undone: this.#undone } : null;
    this.#asked = null;
  }

  dismiss(): void {
    this.#asked = this.#plan = null;
  }

  get #current() {
    const { table, playback } = this.client;
    const asked = this.#asked;
    return asked?.version === table.version && asked.seat === table.seat && playback.caughtUp ? asked : null;
  }

  get #legal(): string[] {
    return this.client.table.view.legal_moves as string[];
  }

  /** A move raises both of these by one, so their difference changes only with an undo. */
  get #undone(): number {
    return this.client.table.version - this.client.table.move_count;
  }
}
