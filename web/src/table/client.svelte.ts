// The page's side of one table: what is shown, and all that the player can do to the game from there.
import { keepTableToken, tableToken } from "../api/keys";
import { explain, Refusal } from "../api/request";
import type { History, Rematch, TableState } from "../api/schema";
import { route } from "../navigation/route.svelte";
import { reported, toast } from "../controls/toasts.svelte";
import { PACES, preferences } from "../settings/preferences.svelte";
import { TableChat } from "./chat.svelte";
import { LiveTable } from "./live.svelte";
import { ownSeat, seatNames } from "./names";
import { Playback } from "./playback.svelte";

const RETRY_MS = [500, 1500, 3000];

export class TableClient {
  readonly live: LiveTable;
  readonly chat: TableChat;
  readonly playback: Playback;
  /** On a shared device, the seat whose player has lifted the cover. */
  uncovered = $state<number | null>(null);
  #busy = $state(false);
  #left = false;
  #names = $derived.by(() => JSON.stringify(seatNames(this.table.seats)));
  /** The same array for as long as the names are the same. */
  readonly names: string[] = $derived(JSON.parse(this.#names));

  constructor(id: string) {
    const history = (start: number, count: number) =>
      this.live.ask<History>("GET", "/history", { query: { start, count, seat: this.table.seat } });
    this.playback = new Playback(history, () => PACES[preferences.speed]);
    this.live = new LiveTable(id, (state, onward) => this.playback.receive(state, onward));
    this.chat = new TableChat(this.live);
  }

  get ready(): boolean {
    return this.playback.shown !== null;
  }

  /** Only once `ready`. */
  get table(): TableState {
    return this.live.state!;
  }

  get me(): number | null {
    return ownSeat(this.table.seats);
  }

  get sharedDevice(): boolean {
    return this.table.seats.filter((seat) => seat.mine).length > 1;
  }

  /** Whether people elsewhere play, or are expected to. */
  get social(): boolean {
    return !this.table.private;
  }

  /** The seat to move in the frame that is shown. */
  get toMove(): number | null {
    const ended = this.table.outcome && this.playback.at === this.playback.latest;
    return ended ? null : (this.playback.shown!.view.to_move as number | null);
  }

  /** The last frame is shown, and the table is still telling who won. */
  get suspense(): boolean {
    return this.playback.holding && this.toMove === null;
  }

  /** Whether I am looking back at a move of my own, which could be made afresh. */
  get mayRewind(): boolean {
    return !this.playback.following && this.table.undo !== null && this.toMove === this.table.seat;
  }

  get interactive(): boolean {
    const { my_turn, to_move, seat } = this.table;
    return my_turn && to_move === seat && this.playback.caughtUp && !this.#busy;
  }

  /** The seat that a shared device must be handed to before it shows anything more. */
  get coverFor(): number | null {
    const { status, my_turn, to_move, seat } = this.table;
    if (!this.sharedDevice || status === "over") return null;
    if (this.uncovered !== seat) return my_turn ? to_move : seat;
    const settled = this.playback.caughtUp && this.playback.rested && !this.playback.holding;
    return my_turn && to_move !== seat && settled ? to_move : null;
  }

  /** Whether this seat's last choice can be undone at once, and nobody is the wiser. */
  get mayTakeBack(): boolean {
    const { undo, last_decision } = this.table;
    return !!undo?.free && undo.to === last_decision - 1 && this.playback.caughtUp && !this.#busy;
  }

  lift(seat: number): void {
    this.uncovered = seat;
    if (seat !== this.table.seat) this.live.lookFrom(seat);
  }

  async play(moves: string[]): Promise<void> {
    if (!this.interactive) return;
    this.#busy = true;
    try {
      let table = this.table;
      for (const [index, move] of moves.entries()) {
        // At a slow table the server makes the forced rest itself.
        if (index && !(table.view.legal_moves as string[]).includes(move)) break;
        this.playback.expectOwnMove();
        table = await this.#send(move, table.version);
      }
    } catch (error) {
      // A stale move was made by another tab, or by the clock. The socket tells what happened.
      if (!(error instanceof Refusal && error.body.code === "server-stale-version")) toast(explain(error));
    } finally {
      this.#busy = false;
    }
  }

  async undo(to?: number): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    await this.change("POST", "/undo", { version: this.table.version, to });
    this.#busy = false;
  }

  /** A request that changes the table. A refusal is reported, and gives undefined. */
  change(method: string, path: string, body?: object): Promise<TableState | undefined> {
    return reported(this.live.change(method, path, body));
  }

  async rematch(): Promise<void> {
    const next = await reported(this.live.ask<Rematch>("POST", "/rematch"));
    if (!next) return;
    keepTableToken(next.id, tableToken(this.live.id));
    route.go(`/t/${next.id}`);
  }

  async remove(): Promise<void> {
    // Otherwise the socket would hear of the loss first, and complain of it.
    this.live.close();
    const done = await reported(this.live.ask("DELETE", ""));
    if (done === undefined) return route.read();
    keepTableToken(this.live.id, "");
    route.go("/");
  }

  leave(): void {
    this.#left = true;
    this.live.close();
    this.playback.stop();
  }

  /** Sending again is safe, because the version keeps a move from counting twice. */
  async #send(move: string, version: number): Promise<TableState> {
    for (let attempt = 0; ; attempt++) {
      try {
        return await this.live.change("POST", "/moves", { version, move });
      } catch (error) {
        const passing = error instanceof Refusal && [0, 503].includes(error.status);
        if (!passing || attempt === RETRY_MS.length || this.#left) throw error;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS[attempt]));
      }
    }
  }
}
