import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { awaitAnswer, controlsChanged, guardPresses, playerInterrupted } from "./presses";

let taken: string[];
let stop: () => void;

beforeEach(() => {
  vi.useFakeTimers();
  taken = [];
  stop = guardPresses();
});
afterEach(() => {
  stop();
  document.body.replaceChildren();
});

/** A control 100 px wide, from `left` on. */
function control(name: string, left = 0, tag = "button"): HTMLElement {
  const made = document.body.appendChild(document.createElement(tag));
  made.getBoundingClientRect = () => new DOMRect(left, 0, 100, 40);
  made.addEventListener("click", () => taken.push(name));
  made.addEventListener("keydown", ({ key }) => taken.push(key));
  return made;
}

function send(target: Element, event: Event): void {
  target.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: performance.now() }));
}

function tap(after: number, target: Element, clientX = 50): void {
  vi.advanceTimersByTime(after);
  for (const type of ["pointerdown", "click"])
    send(target, new MouseEvent(type, { bubbles: true, clientX, clientY: 20 }));
}

function strike(after: number, target: Element, key: string, repeat = false): void {
  vi.advanceTimersByTime(after);
  send(target, new KeyboardEvent("keydown", { bubbles: true, key, repeat }));
}

test.each([0, 100, 350, 600])("a tap %i ms later misses the button that has taken the place", (gap) => {
  tap(0, control("dig"));
  tap(gap, control("end turn"), 70);
  expect(taken).toEqual(["dig"]);
});

test("a later tap on that spot is taken, however many were dropped", () => {
  const end = control("end turn");
  tap(0, control("dig"));
  tap(400, end);
  tap(400, end);
  expect(taken).toEqual(["dig", "end turn"]);
});

test("a second tap that drifts within the button that has gone misses its neighbour", () => {
  const dig = control("dig");
  tap(0, dig);
  dig.remove();
  tap(500, control("end turn", 70), 80);
  expect(taken).toEqual(["dig"]);
});

test("a quick tap on a neighbour is taken", () => {
  tap(0, control("silk"), 90);
  tap(50, control("tea", 100), 115);
  expect(taken).toEqual(["silk", "tea"]);
});

test("a stepper is pressed in a run, but not one that has just appeared", () => {
  const plus = control("plus");
  plus.dataset.repeats = "";
  tap(0, control("give"));
  for (const gap of [300, 500, 100, 100]) tap(gap, plus);
  expect(taken).toEqual(["give", "plus", "plus", "plus"]);
});

test("a spot stays dead until the server has answered and the answer has been seen", async () => {
  const [dig, end] = [control("dig"), control("end turn")];
  let answer!: (value: unknown) => void;
  tap(0, dig);
  const answered = awaitAnswer(new Promise((resolve) => (answer = resolve)));
  expect(dig.hasAttribute("data-pressed")).toBe(true);
  tap(3000, dig, 99);
  answer(null);
  await answered;
  expect(dig.hasAttribute("data-pressed")).toBe(false);
  tap(200, end);
  expect(taken).toEqual(["dig"]);
  tap(200, end);
  expect(taken).toEqual(["dig", "end turn"]);
});

test("a request that no press caused holds nothing up", () => {
  const dig = control("dig");
  tap(0, dig);
  vi.advanceTimersByTime(1000);
  void awaitAnswer(new Promise(() => {}));
  tap(0, dig);
  expect(taken).toEqual(["dig", "dig"]);
});

test("a button that appears by itself on the last spot waits to be seen", () => {
  tap(0, control("end turn"));
  vi.advanceTimersByTime(2000);
  controlsChanged();
  tap(100, control("lift the cover"));
  expect(taken).toEqual(["end turn"]);
});

test("a key counts once, unless it is typed or a digit, moves about or follows another", () => {
  const [button, field] = [control("dig"), control("bid", 0, "input")];
  for (const key of ["Enter", "Enter", "Tab", "Tab", "Enter", "6", "6"]) strike(100, button, key);
  for (const key of ["1", "1", "Enter", "Enter"]) strike(100, field, key);
  strike(5000, button, "Enter", true);
  expect(taken).toEqual(["Enter", "Tab", "Tab", "Enter", "6", "6", "1", "1", "Enter"]);
});

test("someone whose field is taken away presses nothing by typing on", () => {
  const pass = control("pass");
  playerInterrupted();
  for (const key of ["o", "k", " ", "Enter"]) strike(900, pass, key);
  expect(taken).toEqual([]);
  strike(2500, pass, "Enter");
  playerInterrupted();
  for (const key of ["Tab", "Enter"]) strike(200, pass, key);
  expect(taken).toEqual(["Enter", "Tab", "Enter"]);
});
