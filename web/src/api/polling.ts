// Long polling, which brings what a table's socket would where that does not get through.
import { randomSecret } from "./keys";
import { Refusal, send } from "./request";
import type { Hello, Poll, Polled, TableState } from "./schema";

/** The server holds a poll for 20 seconds. */
const PATIENCE_MS = 30_000;

export interface PollListener {
  hello(): Hello;
  table(state: TableState): void;
  /** Polling has stopped. */
  failed(refusal: Refusal): void;
}

export class TablePoll {
  /** Whether the server has answered since polling last stopped. */
  works = false;
  /** Tells the server, so that its log can say what to fix. */
  socketFailed = false;

  #watcher = randomSecret();
  #asking: AbortController | null = null;

  constructor(
    private readonly id: string,
    private readonly listener: PollListener,
  ) {}

  get running(): boolean {
    return this.#asking !== null;
  }

  /** Starts anew from the listener's hello, which the server answers at once. */
  start(): void {
    const { token, seat, since, frames } = this.listener.hello();
    void this.#ask(token, { watcher: this.#watcher, seat, since, frames });
  }

  stop(): void {
    this.#asking?.abort();
    this.#asking = null;
    this.works = this.socketFailed = false;
  }

  async #ask(token: Hello["token"], poll: Poll): Promise<void> {
    this.#asking?.abort();
    const asking = (this.#asking = new AbortController());
    const patience = setTimeout(() => asking.abort(), PATIENCE_MS);
    const body = { ...poll, socket_failed: this.socketFailed };
    const answer = await send<Polled>("POST", `/tables/${this.id}/poll`, {
      token,
      body,
      signal: asking.signal,
    }).catch((refusal: Refusal) => refusal);
    clearTimeout(patience);
    if (this.#asking !== asking) return;
    if (answer instanceof Refusal) {
      this.stop();
      return this.listener.failed(answer);
    }
    this.works = true;
    const { mark, table } = answer;
    if (!table) return void this.#ask(token, poll);
    this.listener.table(table);
    // The listener may have stopped the polls, or said hello again.
    if (this.#asking !== asking) return;
    const chat_after = table.chat.at(-1)?.number ?? poll.chat_after;
    void this.#ask(token, { ...poll, mark, since: table.version, chat_after });
  }
}
