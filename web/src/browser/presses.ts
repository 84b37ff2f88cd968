// Drops the second of two presses, wherever on the page it lands, and shows that the first was taken.
//
// A press repeats the last one if it comes soon after it, on the same spot or with the same key. It then does
// nothing, whether it meets the same control or one that has taken its place. A press anywhere else is taken at
// once, so a quick player is not held up. A control inside `data-repeats` can be pressed in a run.

/** A repeat comes within this long of the press, … */
const REPEAT_MS = 700;
/** … or before the server has answered it, or within this long of a change on the screen. */
const NOTICE_MS = 300;
/** No request lasts longer. */
const LONGEST_WAIT_MS = 30_000;
/** A request that starts within this long of a press, or of the answer to one, comes from that press. */
const CAUSE_MS = 100;
/** Someone who was typing has stopped, and looked up, after a pause this long. */
const TYPING_PAUSE_MS = 2000;
/** A finger comes down this near its last spot by accident, … */
const SAME_SPOT_PX = 16;
/** … and this near if one control lies, or lay, under both. */
const SAME_CONTROL_PX = 48;

const CONTROLS = "button, a[href], label, summary, input, [role=button]";
const FIELDS = "textarea, select, input:not([type=checkbox], [type=radio], [type=file])";

interface Point {
  x: number;
  y: number;
}

interface Press {
  at: number;
  control: Element | null;
  key?: string;
  point?: Point;
  /** Where the control was when it was pressed. */
  box?: DOMRect;
}

interface Taken extends Press {
  /** A repeat is dropped until then. */
  until: number;
  /** Its requests that are still out. */
  waiting: number;
  /** When it, or the answer to it, last ran any code. */
  active: number;
}

let last: Taken | null = null;
let deafUntil = 0;
let typingUntil = 0;
let requestsOut = 0;

/** Listens ahead of everything else on the page, until the function that it returns is called. */
export function guardPresses(): () => void {
  const stop = new AbortController();
  const on = <Type extends keyof WindowEventMap>(type: Type, act: (event: WindowEventMap[Type]) => void) =>
    window.addEventListener(type, act, { capture: true, signal: stop.signal });
  let down: { press: Press; dropped: boolean } | null = null;
  let droppedKey: string | null = null;

  on("pointerdown", (event) => {
    const press = pressOf(event);
    press.point = { x: event.clientX, y: event.clientY };
    press.box = press.control?.getBoundingClientRect();
    typingUntil = 0;
    down = { press, dropped: !within(event, FIELDS) && (press.at < deafUntil || repeats(press)) };
  });
  on("pointercancel", () => (down = null));
  // A dropped press must not move the focus or select words either.
  on("mousedown", (event) => down?.dropped && down.press.control && event.preventDefault());
  // A click with no pointer before it comes from a key, a label or a screen reader.
  on("click", (event) => {
    if (down?.dropped) swallow(event);
    else if (down) take({ ...down.press, at: event.timeStamp });
    down = null;
  });

  on("keydown", (event) => {
    down = null;
    const press = { ...pressOf(event), key: event.key };
    if (event.key === "Tab") typingUntil = 0;
    if (!mayAct(event)) last = null;
    else if (press.at < typingUntil || event.repeat || repeats(press)) {
      if (press.at < typingUntil) typingUntil = press.at + TYPING_PAUSE_MS;
      if (!event.repeat) droppedKey = event.key;
      swallow(event);
    } else take(press);
  });
  // The space bar presses a button as it comes up.
  on("keyup", (event) => {
    if (event.key === droppedKey) swallow(event);
    droppedKey = null;
  });

  return () => {
    stop.abort();
    last = null;
    deafUntil = typingUntil = 0;
  };
}

/** If a press caused this request, its control shows as pressed, and cannot be pressed again, until the answer. */
export function awaitAnswer<T>(request: Promise<T>): Promise<T> {
  const press = last;
  if (!press || performance.now() - press.active > CAUSE_MS) return request;
  const count = (change: number) => {
    press.waiting += change;
    press.control?.toggleAttribute("data-pressed", press.waiting > 0);
    document.documentElement.toggleAttribute("data-waiting", (requestsOut += change) > 0);
  };
  count(1);
  return request.finally(() => {
    count(-1);
    press.active = performance.now();
    press.until = Math.max(press.until, press.active + NOTICE_MS);
  });
}

/** New controls have appeared by themselves, perhaps under the finger. */
export function controlsChanged(): void {
  if (last) last.until = Math.max(last.until, performance.now() + NOTICE_MS);
}

/** What the player was tapping or typing in has been taken away, so no press counts for a moment. */
export function playerInterrupted(): void {
  deafUntil = performance.now() + NOTICE_MS;
  typingUntil = performance.now() + TYPING_PAUSE_MS;
}

function take(press: Press): void {
  last = { ...press, until: press.at + REPEAT_MS, waiting: 0, active: performance.now() };
}

function repeats(press: Press): boolean {
  if (!last) return false;
  const sameControl = press.control !== null && press.control === last.control;
  if (sameControl && press.control!.closest("[data-repeats]")) return false;
  const unanswered = last.waiting > 0 && press.at < last.at + LONGEST_WAIT_MS;
  if (unanswered && sameControl && press.key === last.key) return true;
  if (!unanswered && press.at >= last.until) return false;
  // A digit commits nothing, and a number such as 22 needs it twice.
  if (!press.point || !last.point) return press.key === last.key && !/^\d$/.test(press.key ?? "");
  const distance = Math.hypot(press.point.x - last.point.x, press.point.y - last.point.y);
  const underBoth =
    holds(press.box, last.point) || (!last.control?.isConnected && holds(last.box, press.point));
  return distance <= (underBoth ? SAME_CONTROL_PX : SAME_SPOT_PX);
}

function holds(box: DOMRect | undefined, { x, y }: Point): boolean {
  return !!box && box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
}

/** Enter, and any character that is not typed into a field. Arrows, Tab and Escape only move about. */
function mayAct(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  if (event.key === "Enter") return !within(event, "textarea");
  return event.key?.length === 1 && !within(event, FIELDS);
}

function pressOf(event: Event): Press {
  return { at: event.timeStamp, control: within(event, CONTROLS) };
}

function within({ target }: Event, selector: string): Element | null {
  return target instanceof Element ? target.closest(selector) : null;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
