import { beforeEach, expect, test, vi } from "vitest";
import { Refusal } from "../api/request";
import type { ChatLine } from "../api/schema";
import { TableChat } from "./chat.svelte";
import type { LiveTable } from "./live.svelte";
import { table } from "./test-tables";

const CUT = new Refusal(0, { code: "page-unreachable", values: {}, message: "" });
const change = vi.fn<LiveTable["change"]>();
const line = (number: number) => ({ number, text: "jambo" }) as ChatLine;
const visit = (chat: ChatLine[] = []) =>
  new TableChat({ id: "one", state: table(0, { unread_chat: chat.length }), chat, change });
const ids = () => new Set(change.mock.calls.map(([, , body]) => (body as { id: string }).id));

async function send(chat: TableChat) {
  const sent = chat.send();
  await vi.runAllTimersAsync();
  await sent;
}

beforeEach(() => {
  localStorage.clear();
  change.mockReset().mockResolvedValue(table(0));
  vi.useFakeTimers();
});

test("a half-typed line is there at the next visit", () => {
  visit().draft = "good ga";
  expect(visit().draft).toBe("good ga");
});

test("a line with no answer keeps its id, however often it is sent, also after a reload", async () => {
  const chat = visit();
  chat.draft = "good game ";
  change.mockRejectedValue(CUT);
  await send(chat);
  expect(chat.draft).toBe("good game");
  change.mockResolvedValue(table(0));
  await send(visit());
  expect(change.mock.calls.length).toBeGreaterThan(2);
  expect(ids().size).toBe(1);
  expect(visit().draft).toBe("");
});

test("the same words said twice are two lines", async () => {
  const chat = visit();
  for (const word of ["ha", "ha"]) {
    chat.draft = word;
    await send(chat);
  }
  expect(ids().size).toBe(2);
});

test("what was said while I was away is unread until I read it, and the server is told", () => {
  const chat = visit([line(4), line(5)]);
  expect(chat.unread).toBe(2);
  chat.markRead();
  expect(chat.unread).toBe(0);
  expect(change).toHaveBeenCalledWith("POST", "/chat/read", { number: 5 });
});
