import { expect, test } from "vitest";
import type { TableState } from "../api/schema";
import { bot, me, person, table } from "../table/test-tables";
import { t } from "../text/wording";
import { leavingLabel, leavingQuestion, mayDecline, mayLeave } from "./leaving";

const withBo = (more: Partial<TableState>, moves = 0) =>
  table(moves, { seats: [me(), person("Bo")], ...more });

test.each<[TableState, string, string]>([
  [table(9, { leaving: "erase", seats: [me(), bot()] }), "Delete the game", "gone for good."],
  [withBo({ leaving: "erase" }), "Delete the game", "for Bo too"],
  [withBo({ leaving: "erase", status: "waiting" }), "Close the table", "for Bo too"],
  [withBo({ leaving: "erase", status: "over" }, 9), "Delete the game", "gone for good."],
  [withBo({ leaving: "vacate" }), "Leave the table", "does not count as a loss"],
  [withBo({ leaving: "remove", status: "over" }, 9), "Leave the table", "The others keep it"],
  [withBo({ leaving: "vacate", is_rematch: true }, 3), "Decline the rematch", "does not count as a loss"],
  [withBo({ leaving: "erase", is_rematch: true }), "Decline the rematch", "for Bo too"],
])("leaving says what it does: %#", (table, label, words) => {
  expect(t(leavingLabel(table))).toBe(label);
  expect(leavingQuestion(table, () => {}).text).toContain(words);
});

test("neither a spectator nor a player who must resign is offered to leave", () => {
  expect([null, "refused" as const].map((leaving) => mayLeave(withBo({ leaving })))).toEqual([false, false]);
});

test("a rematch with bots, or one that I have played in, is not declined", () => {
  expect(mayDecline(table(0, { is_rematch: true, leaving: "erase" }))).toBe(false);
  expect(mayDecline(withBo({ is_rematch: true, leaving: "refused" }, 9))).toBe(false);
  expect(mayDecline(withBo({ is_rematch: true, leaving: "vacate", status: "waiting" }, 9))).toBe(false);
});
