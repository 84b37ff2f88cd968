// A game's lessons and puzzles, their addresses, and which have been finished.
import { addMarks, type Mark, marks, shareMarks } from "../api/learnt";
import { request } from "../api/request";
import type { Syllabus } from "../api/schema";

export type { Mark };
export type Kind = "lessons" | "puzzles";

const fetched = new Map<string, Syllabus>();

export async function syllabusOf(game: string): Promise<Syllabus> {
  const sharing = shared();
  if (!fetched.has(game)) fetched.set(game, await request<Syllabus>("GET", `/learn/${game}`));
  await sharing;
  return fetched.get(game)!;
}

export function addressOf(game: string, kind: Kind, id: string): string {
  return `/learn/${game}/${kind}/${id}`;
}

export function markOf(game: string, kind: Kind, id: string): Mark | undefined {
  return marks()[`${game}/${kind}/${id}`];
}

export function mark(game: string, kind: Kind, id: string, earned: Mark): void {
  addMarks({ [`${game}/${kind}/${id}`]: earned });
  void shared();
}

/** What cannot be shared now is shared the next time. */
function shared(): Promise<void> {
  return shareMarks().catch(() => {});
}
