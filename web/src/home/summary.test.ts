import { expect, test } from "vitest";
import type { TableState } from "../api/schema";
import { bot, me, person, table } from "../table/test-tables";
import { callsOf, details, sorted, title } from "./summary";

const withBo = (id: string, more: Partial<TableState> = {}) =>
  table(4, { id, seats: [me(), person("Bo")], my_turn: false, private: false, updated_at: 1, ...more });
const askedBy = (seat: number) => ({ undo_request: { seat, to: 0, count: 4, waiting_for: [1 - seat] } });

test("newer games with bots do not bury a friend's", () => {
  const { waiting, running, finished } = sorted([
    table(4, { id: "bot", private: true, updated_at: 9 }),
    withBo("their turn"),
    withBo("chat", { unread_chat: 2, status: "over", updated_at: 8 }),
    withBo("my turn", { my_turn: true }),
    withBo("undo", { ...askedBy(1), updated_at: 2 }),
    withBo("over", { status: "over" }),
  ]);
  expect([waiting, running, finished].map((list) => list.map(({ id }) => id))).toEqual([
    ["undo", "my turn", "chat"],
    ["their turn", "bot"],
    ["over"],
  ]);
});

test("a bot in my seat calls me, unless I have resigned, and my own undo request does not", () => {
  const seats = (resigned: boolean) => [me(null, { bot: "casual", resigned }), person("Bo")];
  expect(callsOf(withBo("", { seats: seats(false) }))).toEqual(["stand-in"]);
  expect(callsOf(withBo("", { seats: seats(true), ...askedBy(0) }))).toEqual([]);
});

test("a game is named after the others at it", () => {
  expect(title(table(0, { game: "livingstone", seats: [bot(), me("Ana"), person("Bo"), bot()] }))).toBe(
    "Livingstone with Bo and 2 bots",
  );
});

test("games with the same players differ by scores, length and beginning", () => {
  const created_at = new Date(2026, 2, 5, 12).getTime() / 1000;
  expect(details(withBo("", { scores: [31, 20], changed_rules: true, created_at }))).toEqual([
    "Gold: You\u00a031, Bo\u00a020",
    "4 moves",
    "Changed rules",
    expect.stringMatching(/^Begun (5 Mar|Mar 5)/),
  ]);
});
