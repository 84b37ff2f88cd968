// A table as the server last told it, kept up to date from the socket and from the answers to requests.
import { keepTableToken, ownerKey, tableToken } from "../api/keys";
import { explain, Refusal, request, type Options } from "../api/request";
import type { ChatLine, Error as ErrorBody, Hello, TableState } from "../api/schema";
import { TableSocket } from "../api/socket";
import { toast } from "../controls/toasts.svelte";
import type { GameEvent } from "./contract";
import { rememberTable } from "./memory";

const MOST_CHAT_LINES = 200;

/** `onward`: moves were only added. Otherwise what was known of the game may no longer hold. */
export type Follower = (state: TableState, onward: boolean) => void;

export class LiveTable {
  state = $state.raw<TableState | null>(null);
  events = $state.raw<GameEvent[]>([]);
  /** The moves that a bot made in a person's seat, and my reactions that the clock passed, by their numbers. */
  standInMoves = $state.raw<number[]>([]);
  missedReactions = $state.raw<number[]>([]);
  chat = $state.raw<ChatLine[]>([]);
  /** When `state` came, by `performance.now()`, which no change of the date moves: its clocks count from then. */
  heardAt = $state(0);
  connection = $state<"opening" | "open" | "lost">("opening");
  /** Why the table cannot be shown at all. */
  failure = $state<string | null>(null);

  /** The secrets yet to be tried. The first is in use; with none left, I am a spectator. */
  #secrets: string[] = [];
  /** The seat that I look from, once it is known. Its log is still to come while `#fresh`. */
  #seat: number | null = null;
  #fresh = true;
  #socket: TableSocket;

  constructor(
    readonly id: string,
    private readonly follower: Follower,
  ) {
    this.#socket = new TableSocket(id, {
      hello: () => this.#hello(),
      table: (state) => this.#hear(state),
      refused: (status, error) => this.#refused(status, error),
      lost: () => (this.connection = "lost"),
    });
    this.enter();
  }

  get token(): string | null {
    return this.#secrets[0] ?? null;
  }

  /** Comes to the table anew, with this tab's token if it has one, or else the owner key. */
  enter(): void {
    this.#secrets = [tableToken(this.id), ownerKey()].filter(Boolean);
    this.#restart();
  }

  lookFrom(seat: number): void {
    this.#seat = seat;
    this.#fresh = true;
    this.#socket.greet();
  }

  ask<T>(method: string, path: string, options: Options = {}): Promise<T> {
    return request<T>(method, `/tables/${this.id}${path}`, { token: this.token, ...options });
  }

  /** A request that is answered with the table. */
  async change(method: string, path: string, body?: object): Promise<TableState> {
    const query = { seat: this.#askedSeat, since: this.state?.version ?? 0, frames: true };
    const state = await this.ask<TableState>(method, path, { body, query });
    if (!this.#fresh) this.#merge(state);
    return state;
  }

  close(): void {
    this.#socket.close();
  }

  /** At a fair table the seats are drawn only when it is full. */
  get #undrawn(): boolean {
    return !!this.state?.fair && this.state.status === "waiting";
  }

  get #askedSeat(): number | null {
    return this.#undrawn ? null : this.#seat;
  }

  #restart(): void {
    this.#seat = null;
    this.#fresh = true;
    this.#socket.reopen();
  }

  #hello(): Hello {
    const since = this.#fresh ? 0 : this.state?.version;
    return { token: this.token, seat: this.#askedSeat, since, frames: !this.#fresh };
  }

  #hear(state: TableState): void {
    // A server that was restored from a backup is behind the page, and only it can be right.
    const restored = this.connection === "lost" && state.revision < (this.state?.revision ?? 0);
    this.connection = "open";
    if (restored && !this.#fresh) {
      this.chat = [];
      return this.#restart();
    }
    if (!this.#fresh) return this.#merge(state);
    this.#addChat(state);
    if (state.since_move !== 0 || (this.#seat !== null && state.seat !== this.#seat)) return;
    if (state.seat !== null && !state.private) rememberTable(this.id, { seated: true });
    this.#seat = state.seat;
    this.#fresh = false;
    this.#take(state, false);
    this.#socket.greet();
  }

  #merge(state: TableState): void {
    const known = this.state!;
    this.#addChat(state);
    if (this.#undrawn && state.status !== "waiting") return this.#restart();
    if (state.seat !== this.#seat || state.revision < known.revision) return;
    // The missing moves follow, in answer to the latest hello.
    if ((state.since_move ?? 0) > known.move_count) return;
    this.#take(state, state.version - known.version === state.move_count - known.move_count);
  }

  #take(state: TableState, onward: boolean): void {
    const kept = onward ? this.state!.move_count : (state.since_move ?? 0);
    if (!onward || state.move_count > kept) {
      const added = (state.events as GameEvent[]).filter((event) => !kept || event.move > kept);
      this.events = [...this.events.filter((event) => kept && event.move <= kept), ...added];
      const merged = (known: number[], told?: number[] | null) => [
        ...known.filter((move) => move <= kept),
        ...(told ?? []).filter((move) => move > kept),
      ];
      this.standInMoves = merged(this.standInMoves, state.stand_in_moves);
      this.missedReactions = merged(this.missedReactions, state.missed_reactions);
    }
    this.state = state;
    this.heardAt = performance.now();
    this.follower(state, onward);
  }

  /** Old lines make way for new ones, but never a notice that protects a player. */
  #addChat({ chat, alerts }: TableState): void {
    const last = this.chat.at(-1)?.number ?? 0;
    const added = chat.filter((line) => line.number > last);
    if (!added.length) return;
    this.chat = [...this.chat, ...added].filter(
      ({ number }, index, all) =>
        index >= all.length - MOST_CHAT_LINES || alerts.some((alert) => alert.number === number),
    );
  }

  #refused(status: number, error: ErrorBody): void {
    const reason = explain(new Refusal(status, error));
    if (status === 404 || status === 409 || !this.token) {
      this.failure = reason;
      return;
    }
    if (this.token === tableToken(this.id)) {
      keepTableToken(this.id, "");
      rememberTable(this.id, { seated: true });
      toast(reason);
    } else if (!this.#fresh) toast(reason);
    // A refused seat may leave the secret good for another.
    if (status !== 403 || this.#seat === null) this.#secrets.shift();
    this.#restart();
  }
}
