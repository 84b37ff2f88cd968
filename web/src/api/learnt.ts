// Which lessons and puzzles have been finished. This browser keeps them, and so does a member's account.
import { recall, remember } from "../browser/storage";
import { mergedKey, signedInAs } from "./keys";
import { send } from "./request";
import type { Marks } from "./schema";

export type Mark = "done" | "helped";

/** The most that the server takes in one request. */
const MOST_SENT = 100;

export function marks(): Record<string, Mark | undefined> {
  return recall("learnt", {});
}

/** A tick that has been earned stays. */
export function addMarks(earned: Record<string, Mark>): void {
  remember("learnt", { ...marks(), ...Object.fromEntries(better(earned, marks())) });
}

/** The next person at this browser must not find a member's ticks. */
export function forgetMarks(): void {
  remember("learnt", {});
}

/** Gives this browser and the member's account each other's ticks. It does nothing for a guest. */
export async function shareMarks(): Promise<void> {
  const token = await mergedKey();
  if (!signedInAs()) return;
  const theirs = (await send<Marks>("GET", "/account/learnt", { token })).marks;
  addMarks(theirs);
  const unsent = better(marks(), theirs);
  while (unsent.length) {
    const body = { marks: Object.fromEntries(unsent.splice(0, MOST_SENT)) };
    await send("POST", "/account/learnt", { token, body });
  }
}

function better(these: Record<string, Mark | undefined>, than: Record<string, Mark | undefined>) {
  return Object.entries(these).filter(([id, mark]) => than[id] !== mark && than[id] !== "done");
}
