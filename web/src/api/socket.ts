// A table's socket, which finds its own way back after sleep, a lost network or a restarted server.
import type { Hello, Pong, SocketError, TableState } from "./schema";

const RETRY_MS = [250, 500, 1000, 2000, 3000];
const PING_EVERY_MS = 20_000;
const ANSWER_WITHIN_MS = 6000;

export interface Listener {
  hello(): Hello;
  table(state: TableState): void;
  /** The server will not have this hello. The socket stays shut until `reopen`. */
  refused(status: number, error: SocketError): void;
  lost(): void;
}

export class TableSocket {
  #socket: WebSocket | null = null;
  #failures = 0;
  #retry: number | undefined;
  #silence: number | undefined;
  #pulse: number;
  #closing = new AbortController();

  constructor(
    private readonly id: string,
    private readonly listener: Listener,
  ) {
    const wake = () => !document.hidden && this.#check();
    const { signal } = this.#closing;
    document.addEventListener("visibilitychange", wake, { signal });
    window.addEventListener("online", wake, { signal });
    window.addEventListener("pageshow", wake, { signal });
    this.#pulse = window.setInterval(() => this.#check(), PING_EVERY_MS);
  }

  reopen(): void {
    this.#drop();
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/tables/${this.id}/live`);
    let error: SocketError | undefined;
    socket.onopen = () => this.greet();
    socket.onmessage = ({ data }) => {
      const message: TableState | SocketError | Pong = JSON.parse(data);
      clearTimeout(this.#silence);
      if (message.type === "error") error = message;
      if (message.type !== "table") return;
      this.#failures = 0;
      this.listener.table(message);
    };
    socket.onclose = ({ code }) => {
      if (!error || ![4401, 4403, 4404, 4409, 4422].includes(code)) return this.#lose();
      this.#drop();
      this.listener.refused(code - 4000, error);
    };
    this.#socket = socket;
    this.#expectAnswer(ANSWER_WITHIN_MS * (1 + Math.min(this.#failures, 4)));
  }

  /** Says hello again, as after a change of seat. A socket that is still opening will do so anyway. */
  greet(): void {
    this.#send(this.listener.hello());
  }

  close(): void {
    this.#drop();
    this.#closing.abort();
    clearInterval(this.#pulse);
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

  #lose(): void {
    this.#drop();
    const delay = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    // Spread out, so that a restarted server is not met by all its players at once.
    this.#retry = window.setTimeout(() => this.reopen(), delay * (0.75 + Math.random() / 2));
    this.listener.lost();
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
