import { expect, test } from "vitest";
import type { TableState } from "../api/schema";
import { resignations, seatNames, standing, tabTitle } from "./names";
import { bot, me, person, table } from "./test-tables";

const won = (...winners: number[]): Partial<TableState> => ({
  to_move: null,
  outcome: { reason: "played", winners },
});
const STAND_IN = { bot: "casual" };

test("a lone bot goes by its level, and several by birds", () => {
  expect(seatNames([me(), bot()])).toEqual(["You", "Novice bot"]);
  expect(seatNames([bot(), me(), me(), bot()])).toEqual(["Heron", "Player 2", "Player 3", "Ibis"]);
});

test.each<[string, Partial<TableState>]>([
  ["Your turn", {}],
  ["Waiting for Novice bot", { to_move: 1 }],
  ["Waiting for your bot", { seats: [me("Ana", STAND_IN), person("Bo")] }],
  ["Waiting for Bo’s bot", { seats: [person("Bo", STAND_IN), me("Ana")] }],
  ["Ana’s turn", { seats: [me("Ana"), me("Bo")] }],
  ["Waiting for Ana’s bot", { seats: [me("Ana", STAND_IN), me("Bo"), me("Cy")] }],
  ["You won", won(0)],
  ["Ana won", { seats: [me("Ana"), me("Bo")], ...won(0) }],
  ["You shared the win", won(0, 1)],
  ["Nobody won", won()],
])("%s", (words, state) => expect(standing(table(1, state))).toBe(words));

test("each resignation is told", () => {
  const gone = { resigned: true };
  expect(resignations([me("Ana", gone), person("Bo"), person("Cy", gone)])).toEqual([
    "You resigned.",
    "Cy resigned.",
  ]);
});

test("the tab's title says what waits for me", () => {
  const asking = (seat: number) => ({
    undo_request: { seat: 1 - seat, to: 0, count: 1, waiting_for: [seat] },
  });
  expect(tabTitle(table(1), 0)).toBe("Your turn! Jambo · Karibu");
  expect(tabTitle(table(1, asking(0)), 0)).toBe("Undo request! Jambo · Karibu");
  expect(tabTitle(table(1, { my_turn: false, ...asking(1) }), 2)).toBe("(2 messages) Jambo · Karibu");
});
