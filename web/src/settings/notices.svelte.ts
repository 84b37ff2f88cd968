// Keeps this device's subscription to notices in step with the player's choice.
import { mayNotify } from "../browser/notifications";
import { preferences } from "./preferences.svelte";

/** Whether notices come with the page `closed`, or only while it is `open`. */
export const notices = $state<{ reach: "closed" | "open" | null }>({ reach: null });

let queue: Promise<unknown> = Promise.resolve();

/** Call it when the language or the person at this device has changed. */
export function renewNotices(): Promise<unknown> {
  return inTurn(async () => {
    if (!preferences.notices || !mayNotify()) return;
    notices.reach = (await (await import("./push")).subscribe()) ? "closed" : "open";
  });
}

export function stopNotices(): Promise<unknown> {
  notices.reach = null;
  return inTurn(async () => (await import("./push")).unsubscribe());
}

/** Of two quick presses on the switch, the second must have the last word. */
function inTurn(work: () => Promise<void>): Promise<unknown> {
  return (queue = queue.then(work).catch(() => {}));
}
