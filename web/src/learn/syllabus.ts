// A game's lessons and puzzles, their addresses, and which have been finished in this browser.
import { request } from "../api/request";
import type { Syllabus } from "../api/schema";
import { recall, remember } from "../browser/storage";

export type Kind = "lessons" | "puzzles";

const fetched = new Map<string, Syllabus>();

export async function syllabusOf(game: string): Promise<Syllabus> {
  if (!fetched.has(game)) fetched.set(game, await request<Syllabus>("GET", `/learn/${game}`));
  return fetched.get(game)!;
}

export function addressOf(game: string, kind: Kind, id: string): string {
  return `/learn/${game}/${kind}/${id}`;
}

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
