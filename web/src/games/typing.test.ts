import { expect, test } from "vitest";
import { digitOf, withDigit } from "./typing";

function typedIn(html: string, key: string, modifiers = {}) {
  document.body.innerHTML = html;
  const event = new KeyboardEvent("keydown", { key, ...modifiers });
  document.querySelector("[id]")!.dispatchEvent(event);
  return digitOf(event);
}

test("a digit is the table's, unless a field, a dialog or the browser has a use for it", () => {
  expect(typedIn("<button id=x>", "3")).toBe(3);
  expect(typedIn("<input id=x type=range>", "0")).toBe(0);
  expect(typedIn("<input id=x>", "3")).toBeNull();
  expect(typedIn("<dialog><button id=x>", "3")).toBeNull();
  expect(typedIn("<button id=x>", "3", { ctrlKey: true })).toBeNull();
  expect(typedIn("<button id=x>", "F3")).toBeNull();
});

test("digits make one number, which starts again when it would pass the limit", () => {
  expect(withDigit(1, 3, 20)).toBe(13);
  expect(withDigit(13, 4, 20)).toBe(4);
  expect(withDigit(0, 9, 5)).toBe(5);
});
