// A table's socket, which finds its own way back after sleep, a lost network or a restarted server.
// While no socket gets through, long polling takes its place.
import { TablePoll } from "./polling";
import { apiUrl, type Refusal } from "./request";
import type { Error as ErrorBody, Hello, Pong, SocketError, TableState } from "./schema";

const RETRY_MS = [250, 500, 1000, 2000, 3000];
const RETRY_WHILE_POLLING_MS = 60_000;
const PING_EVERY_MS = 20_000;
const ANSWER_WITHIN_MS = 6000;
/** Trying again would not help. */
const FINAL_STATUSES = [401, 403, 404, 409, 422];

/** Polls have got through more lately than a socket, so the next table does not wait for its socket to fail. */
let pollAtOnce = false;

export interface Listener {
  hello(): Hello;
  table(state: TableState): void;
  /** The server will not have this hello. The socket stays shut until `reopen`. */
  refused(status: number, error: ErrorBody): void;
  lost(): void;
}

export class TableSocket {
  #socket: WebSocket | null = null;
  #heard = false;
  /** The server was answering polls when this socket was tried, so only the socket can be at fault. */
  #triedWhilePolling = false;
  #poll: TablePoll;
  #failures = 0;
  #retry: number | undefined;
  #silence: number | undefined;
  #pulse: number;
  #closing = new AbortController();

  constructor(
    private readonly id: string,
    private readonly listener: Listener,
  ) {
    this.#poll = new TablePoll(id, {
      hello: () => listener.hello(),
      table: (state) => {
        pollAtOnce = true;
        this.#failures = 0;
        listener.table(state);
      },
      failed: (refusal) => this.#pollFailed(refusal),
    });
    // A poll that has slept can be dead too.
    const wake = () => !document.hidden && (this.#poll.running ? this.#poll.start() : this.#check());
    const { signal } = this.#closing;
    document.addEventListener("visibilitychange", wake, { signal });
    window.addEventListener("online", wake, { signal });
    window.addEventListener("pageshow", wake, { signal });
    this.#pulse = window.setInterval(() => this.#poll.running || this.#check(), PING_EVERY_MS);
  }

  reopen(): void {
    this.#connect();
    if (pollAtOnce || this.#poll.running) this.#poll.start();
  }

  /** Says hello again, as after a change of seat. A socket that is still opening will do so anyway. */
  greet(): void {
    this.#send(this.listener.hello());
    if (this.#poll.running) this.#poll.start();
  }

  close(): void {
    this.#drop();
    this.#poll.stop();
    this.#closing.abort();
    clearInterval(this.#pulse);
  }

  #connect(): void {
    this.#drop();
    const socket = new WebSocket(apiUrl(`/tables/${this.id}/live`).replace(/^http/, "ws"));
    let error: SocketError | undefined;
    socket.onopen = () => this.#send(this.listener.hello());
    socket.onmessage = ({ data }) => {
      const message: TableState | SocketError | Pong = JSON.parse(data);
      clearTimeout(this.#silence);
      this.#heard = true;
      if (message.type === "error") error = message;
      if (message.type !== "table") return;
      this.#poll.stop();
      pollAtOnce = false;
      this.#failures = 0;
      this.listener.table(message);
    };
    socket.onclose = ({ code }) =>
      error && FINAL_STATUSES.includes(code - 4000) ? this.#refuse(code - 4000, error) : this.#lose();
    this.#socket = socket;
    this.#heard = false;
    this.#triedWhilePolling = this.#poll.works;
    this.#expectAnswer(ANSWER_WITHIN_MS * (1 + Math.min(this.#failures, 4)));
  }

  #send(message: object): boolean {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  /** A socket that has slept can look open and be dead. */
  #check(): void {
    if (this.#retry) this.reopen();
    else if (this.#send({ type: "ping" })) this.#expectAnswer(ANSWER_WITHIN_MS);
  }

  #expectAnswer(withinMs: number): void {
    clearTimeout(this.#silence);
    this.#silence = window.setTimeout(() => this.#lose(), withinMs);
  }

  #refuse(status: number, error: ErrorBody): void {
    this.#drop();
    this.#poll.stop();
    this.listener.refused(status, error);
  }

  #lose(): void {
    const poll = this.#poll;
    this.#drop();
    if (!this.#heard && this.#triedWhilePolling && poll.works) {
      this.#retry = window.setTimeout(() => this.#connect(), RETRY_WHILE_POLLING_MS);
      if (poll.socketFailed) return;
      poll.socketFailed = true;
      return poll.start();
    }
    this.#retrySoon();
    if (poll.running) return;
    if (this.#heard) this.listener.lost();
    else poll.start();
  }

  #pollFailed({ status, body }: Refusal): void {
    // A proxy that is set up wrongly says nothing of my secrets, which a refusal would make me drop.
    if (FINAL_STATUSES.includes(status) && !body.code.startsWith("server-foreign-")) {
      pollAtOnce = true;
      return this.#refuse(status, body);
    }
    // Where polls were all that worked, a socket that hangs must not delay the next one.
    if (pollAtOnce) {
      this.#drop();
      this.#retrySoon();
    }
    this.listener.lost();
  }

  #retrySoon(): void {
    const delay = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    const again = () => (this.#poll.running ? this.#connect() : this.reopen());
    // Spread out, so that a restarted server is not met by all its players at once.
    this.#retry = window.setTimeout(again, delay * (0.75 + Math.random() / 2));
  }

  #drop(): void {
    clearTimeout(this.#retry);
    clearTimeout(this.#silence);
    this.#retry = undefined;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }
}
