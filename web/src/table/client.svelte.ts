// The page's side of one table: what is shown, and all that the player can do to the game from there.
import { keepTableToken, tableToken } from "../api/keys";
import { explain, Refusal } from "../api/request";
import type { History, Rematch, TableState } from "../api/schema";
import { awaitAnswer } from "../browser/presses";
import { route } from "../navigation/route.svelte";
import { reported, toast } from "../controls/toasts.svelte";
import { PACES, preferences } from "../settings/preferences.svelte";
import { t } from "../text/wording";
import { TableChat } from "./chat.svelte";
import { Handover, isShared } from "./handover.svelte";
import { LiveTable } from "./live.svelte";
import { rememberTable } from "./memory";
import { ownSeat, seatNames } from "./names";
import type { Teller } from "./narration";
import { Playback } from "./playback.svelte";
import { sendStep } from "./sending";

export class TableClient {
  readonly live: LiveTable;
  readonly chat: TableChat;
  readonly playback: Playback;
  readonly handover: Handover;
  #busy = $state(false);
  #left = false;
  #game = $derived.by(() => this.table.game);
  #me = $derived.by(() => ownSeat(this.table.seats));
  #names = $derived.by(() => JSON.stringify(seatNames(this.table.seats)));
  /** The same array for as long as the names are the same. */
  readonly names: string[] = $derived(JSON.parse(this.#names));

  constructor(id: string) {
    const history = (start: number, count: number) =>
      this.live.ask<History>("GET", "/history", { query: { start, count, seat: this.table.seat } });
    this.playback = new Playback(history, () => PACES[preferences.speed]);
    this.handover = new Handover(this.playback, (seat) => this.live.lookFrom(seat));
    this.live = new LiveTable(id, (state, onward) => {
      this.handover.receive(state, onward);
      this.playback.receive(state, onward);
    });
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
    return this.#me;
  }

  get sharedDevice(): boolean {
    return isShared(this.table);
  }

  /** Whether people elsewhere play, or are expected to. */
  get social(): boolean {
    return !this.table.private;
  }

  /** What it takes to word this table's events. */
  get teller(): Teller {
    const { standInMoves, missedReactions } = this.live;
    return { game: this.#game, names: this.names, me: this.#me, standInMoves, missedReactions };
  }

  /** The seat to move in the frame that is shown. */
  get toMove(): number | null {
    const ended = this.table.outcome && this.playback.at === this.playback.latest;
    return ended ? null : (this.playback.shown!.view.to_move as number | null);
  }

  /** The game is over, and the player has been shown so. */
  get over(): boolean {
    return this.playback.ended && !this.suspense;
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

  /** Whether this seat's last step can be undone at once, and nobody is the wiser. */
  get mayTakeBack(): boolean {
    const { undo, seat } = this.table;
    return !!undo?.free && undo.seat === seat && this.playback.caughtUp && !this.#busy;
  }

  /** Makes one step, whole or not at all. If it is not made, the player is told. */
  async play(moves: string[]): Promise<void> {
    if (!this.interactive) return;
    this.#busy = true;
    this.playback.expectOwnMoves(moves.length);
    try {
      if (!(await awaitAnswer(sendStep(this.live, moves, () => this.#left)))) toast(t("page-move-too-late"));
    } catch (error) {
      toast(error instanceof Refusal && !error.status ? t("page-move-unsent") : explain(error));
    } finally {
      this.#busy = false;
    }
  }

  /** Goes back to before my last step, or to that move count. Gives how many moves were undone at once. */
  async undo(to?: number): Promise<number> {
    if (this.#busy) return 0;
    this.#busy = true;
    const { version, move_count } = this.table;
    const after = await this.change("POST", "/undo", { version, to });
    this.#busy = false;
    return after ? Math.max(0, move_count - after.move_count) : 0;
  }

  /** A request that changes the table. A refusal is reported, and gives undefined. */
  change(method: string, path: string, body?: object): Promise<TableState | undefined> {
    return reported(this.live.change(method, path, body));
  }

  async rematch(): Promise<void> {
    const next = await reported(this.live.ask<Rematch>("POST", "/rematch"));
    if (!next) return;
    rememberTable(next.id, { rematchAgreed: true });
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
}
