import { expect, test, vi } from "vitest";
import type { TableState } from "../api/schema";
import type { Question } from "../controls/Confirm.svelte";
import { toasts } from "../controls/toasts.svelte";
import { me, table } from "./test-tables";
import { undoLabel, undoLast } from "./undoing";

function pressUndo(offer: object, more: Partial<TableState> = {}) {
  const undo = { to: 1, seat: 0, count: 9, free: true, needs_consent: false, ...offer };
  const client = {
    table: table(10, { undo, ...more }),
    names: ["Ana", "Bo"],
    sharedDevice: "seats" in more,
    social: false,
    undo: vi.fn(async () => undo.count),
  };
  const asked: Question[] = [];
  undoLast(client, (question) => asked.push(question));
  expect(client.undo).toHaveBeenCalledTimes(1 - asked.length);
  return { question: asked.at(0), label: undoLabel(client) };
}

test("an undo that costs nothing more is made at once, and says how far it went", async () => {
  expect(pressUndo({}).question).toBeUndefined();
  expect(pressUndo({ free: false }, { assisted: true }).question).toBeUndefined();
  await vi.waitFor(() => expect(toasts.current?.text).toBe("9 moves were undone."));
});

test("it asks before a record is marked as assisted", () => {
  expect(pressUndo({ free: false }).question?.text).toMatch(/last 9 moves.*marked as assisted/);
});

test("it asks before a finished game is opened again", () => {
  const outcome = { reason: "played" as const, winners: [0] };
  expect(pressUndo({ free: false }, { outcome, assisted: true }).question?.text).toMatch(/no longer be over/);
});

test("an undo that needs consent is called a request", () => {
  const { question } = pressUndo({ free: false, needs_consent: true });
  expect(question).toMatchObject({ yes: "Ask", text: expect.stringMatching(/9 moves.*if the others agree/) });
});

test("on one device it says whose move it is, and asks if that is the other person's", () => {
  const seats = [me("Ana"), me("Bo")];
  expect(pressUndo({}, { seats })).toEqual({ question: undefined, label: "Undo Ana’s last move" });
  expect(pressUndo({ seat: 1 }, { seats }).question?.title).toBe("Undo Bo’s last move?");
});
