import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Poll } from "./schema";

const TABLE = { type: "table", version: 3, chat: [{ number: 7 }] };

let sockets: FakeSocket[];
let polls: { body: Poll; signal: AbortSignal; answer(status: number, body: object): void }[];
const listener = { hello: () => ({ since: 0 }), table: vi.fn(), refused: vi.fn(), lost: vi.fn() };

class FakeSocket {
  onmessage?: (event: { data: string }) => void;
  onclose?: (event: { code: number }) => void;
  constructor() {
    sockets.push(this);
  }
  send() {}
  close() {}
}

const failSocket = () => sockets.at(-1)!.onclose!({ code: 1006 });
const push = () => sockets.at(-1)!.onmessage!({ data: JSON.stringify(TABLE) });

async function answerPoll(status = 200, body: object = { mark: "m", table: TABLE }) {
  polls.at(-1)!.answer(status, body);
  await vi.advanceTimersByTimeAsync(0);
}

async function open() {
  const { TableSocket } = await import("./socket");
  const socket = new TableSocket("id", listener);
  socket.reopen();
  return socket;
}

beforeEach(() => {
  vi.resetModules();
  vi.clearAllMocks();
  vi.useFakeTimers();
  [sockets, polls] = [[], []];
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("fetch", (_: string, { body, signal }: { body: string; signal: AbortSignal }) => {
    const headers = new Headers({ "Content-Type": "application/json" });
    return new Promise((resolve) => {
      const answer = (status: number, sent: object) =>
        resolve({ ok: status === 200, status, headers, text: async () => JSON.stringify(sent) });
      polls.push({ body: JSON.parse(body), signal, answer });
    });
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("polls take the place of a socket that hangs, each going on from the last", async () => {
  await open();
  await vi.advanceTimersByTimeAsync(6000);
  await answerPoll();
  await answerPoll(200, { mark: null, table: null });
  expect(polls.map(({ body }) => [body.mark, body.since, body.chat_after])).toEqual([
    [undefined, 0, undefined],
    ["m", 3, 7],
    ["m", 3, 7],
  ]);
  expect([listener.table.mock.calls.length, listener.lost.mock.calls.length]).toEqual([1, 0]);
});

test("a socket is blamed only if it fails while polls work, and is then tried once a minute", async () => {
  await open();
  failSocket();
  await answerPoll();
  await vi.advanceTimersByTimeAsync(400);
  expect(polls.some(({ body }) => body.socket_failed)).toBe(false);
  failSocket();
  expect(polls.at(-1)!.body.socket_failed).toBe(true);
  await vi.advanceTimersByTimeAsync(59_000);
  expect(sockets).toHaveLength(2);
  await vi.advanceTimersByTimeAsync(1000);
  expect(sockets).toHaveLength(3);
});

test("polling stops when a socket gets through, as after a restart of the server", async () => {
  await open();
  failSocket();
  await answerPoll();
  await vi.advanceTimersByTimeAsync(400);
  push();
  expect(polls.map(({ body, signal }) => [body.socket_failed, signal.aborted])).toEqual([
    [false, true],
    [false, true],
  ]);
});

test("a refused seat is told, but a proxy's wrong name is only a lost connection", async () => {
  await open();
  failSocket();
  await answerPoll(403, { code: "server-foreign-origin" });
  expect([listener.refused.mock.calls.length, listener.lost.mock.calls.length]).toEqual([0, 1]);
  await vi.advanceTimersByTimeAsync(400);
  failSocket();
  await answerPoll(403, { code: "server-not-your-seat" });
  expect(listener.refused).toHaveBeenCalledWith(403, { code: "server-not-your-seat" });
});

test("nothing goes on once it is closed", async () => {
  const socket = await open();
  failSocket();
  socket.close();
  await answerPoll();
  await vi.advanceTimersByTimeAsync(120_000);
  expect([sockets.length, polls.length, listener.table.mock.calls.length]).toEqual([1, 1, 0]);
});
