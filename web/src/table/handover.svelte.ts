// The cover between people who share one device.
import { tick } from "svelte";
import type { TableState } from "../api/schema";
import type { Playback } from "./playback.svelte";

export function isShared(table: TableState): boolean {
  return table.seats.filter((seat) => seat.mine).length > 1;
}

export class Handover {
  /** The seat whose player has lifted the cover, until its view has come. */
  lifting = $state<number | null>(null);
  #table = $state.raw<TableState | null>(null);
  #uncovered = $state<number | null>(null);
  /** The last move that was in sight when the cover fell. */
  #seenUpTo: number | null = null;

  constructor(
    private readonly playback: Playback,
    private readonly lookFrom: (seat: number) => void,
  ) {}

  /** The seat that the device must be handed to. The cover falls as soon as the turn is theirs. */
  get coverFor(): number | null {
    const table = this.#table;
    if (!table || !isShared(table) || table.status === "over") return null;
    if (table.my_turn && table.to_move !== table.seat) return table.to_move;
    return this.#uncovered === table.seat ? null : table.seat;
  }

  /** Whether the cover fell on this seat's player, who may still hold the device. */
  get justCovered(): boolean {
    return this.coverFor !== null && this.#uncovered === this.#table!.seat;
  }

  /** Takes the table before the playback does, while the last frame that was seen is still shown. */
  receive(table: TableState, onward: boolean): void {
    const inSight = this.#table !== null && this.coverFor === null;
    const sameSeat = table.seat === this.#table?.seat;
    if (this.#table?.outcome && !table.outcome) this.cover();
    this.#table = table;
    if (inSight || (sameSeat && !onward)) this.#seenUpTo = onward ? this.playback.at : null;
    if (!sameSeat && table.seat === this.lifting) queueMicrotask(() => this.#uncover());
  }

  lift(seat: number): void {
    if (this.lifting === seat) return;
    this.lifting = seat;
    if (seat === this.#table!.seat) void this.#uncover();
    else this.lookFrom(seat);
  }

  /** Whoever comes next, even the same player, has to lift the cover. */
  cover(): void {
    this.#uncovered = null;
  }

  /** What happened under the cover is played out in the new player's view. */
  async #uncover(): Promise<void> {
    const from = this.#seenUpTo;
    const replays = from !== null && this.playback.isWorthWatchingFrom(from);
    this.#seenUpTo = null;
    if (replays) await this.playback.goTo(from);
    this.#uncovered = this.lifting;
    this.lifting = null;
    if (!replays) return;
    await tick();
    this.playback.playOn({ atOnce: true });
  }
}
