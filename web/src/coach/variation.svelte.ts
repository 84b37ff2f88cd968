// A decision of a finished game, set up again as its player saw it, where other moves can be tried.
import type { Frame, Mistake } from "../api/schema";
import { reported } from "../controls/toasts.svelte";
import type { LiveTable } from "../table/live.svelte";
import { lineOf, restOf } from "./lines";

export class Variation {
  frame = $state.raw<Frame | null>(null);
  made = $state.raw<string[]>([]);
  busy = $state(false);
  /** Whether `frame` followed from the one before by a move. */
  flowed = $state(false);
  /** How many moves had been made before each step. */
  #stepStarts: number[] = [];

  constructor(
    private readonly live: LiveTable,
    readonly mistake: Mistake,
  ) {
    void this.show([]);
  }

  /** The better line's moves that are still to come, or null once the player has left it. */
  get ahead(): string[] | null {
    return restOf(lineOf(this.mistake.better), this.made);
  }

  play = (...moves: string[]): Promise<void> => this.show([...this.made, ...moves]);

  takeBack = (): Promise<void> => this.show(this.made.slice(0, this.#stepStarts.at(-1)));

  async show(moves: string[]): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    const body = { at: this.mistake.at, moves };
    const frame = await reported(this.live.ask<Frame>("POST", "/variation", { body }));
    this.busy = false;
    if (!frame) return;
    this.flowed = moves.length > this.made.length;
    this.#stepStarts = [...this.#stepStarts, this.made.length].filter((start) => start < moves.length);
    this.made = moves;
    this.frame = frame;
  }
}
