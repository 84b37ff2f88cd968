import { expect, test } from "vitest";
import type { ChatLine } from "../api/schema";
import { me, person, table } from "../table/test-tables";
import { noticeText, seatNotices, undoNotice } from "./notices";

function notice(number: number, kind: string, seat = 1, count = 0): ChatLine {
  return { number, time: 0, seat, name: "Bo", text: null, notice: `server-notice-${kind}`, count };
}

const pair = table(4, { seats: [me("Ana"), person("Bo")] });

test("an undo is told with its number of moves", () => {
  expect(noticeText(notice(1, "undone", 1, 9))).toContain("9 moves");
});

test("what the host did to a seat shows to the others until they put it away", () => {
  const alerts = [notice(3, "new-link"), notice(5, "freed"), notice(90, "bot-stands-in")];
  expect(seatNotices({ alerts, host: false }, 0)).toEqual(alerts.slice(0, 2));
  expect(seatNotices({ alerts, host: false }, 3)).toEqual([alerts[1]]);
  expect(seatNotices({ alerts, host: true }, 0)).toEqual([]);
});

test.each(["undone", "undo-refused", "undo-lapsed"])("an undo that ends as %s is told once", (kind) => {
  const chat = [notice(1, "undone"), notice(2, kind), notice(3, "back")];
  expect(undoNotice(pair, chat, 0)).toBe(chat[1]);
  expect(undoNotice(pair, chat, 2)).toBeNull();
});

test("I am not told of my own refusal", () => {
  expect(undoNotice(pair, [notice(1, "undo-refused", 0)], 0)).toBeNull();
});
