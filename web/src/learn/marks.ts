// The lessons and puzzles that have been finished in this browser.
import { recall, remember } from "../browser/storage";
import type { Kind } from "./syllabus";

export type Mark = "done" | "helped";

function marks(): Record<string, Mark | undefined> {
  return recall("learnt", {});
}

export function markOf(game: string, kind: Kind, id: string): Mark | undefined {
  return marks()[`${game}/${kind}/${id}`];
}

/** A tick that has been earned stays. */
export function mark(game: string, kind: Kind, id: string, earned: Mark): void {
  if (markOf(game, kind, id) !== "done")
    remember("learnt", { ...marks(), [`${game}/${kind}/${id}`]: earned });
}
