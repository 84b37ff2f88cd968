// A game's lessons and puzzles, and their addresses.
import { request } from "../api/request";
import type { Syllabus } from "../api/schema";

export type Kind = "lessons" | "puzzles";

const fetched = new Map<string, Syllabus>();

export async function syllabusOf(game: string): Promise<Syllabus> {
  if (!fetched.has(game)) fetched.set(game, await request<Syllabus>("GET", `/learn/${game}`));
  return fetched.get(game)!;
}

export function addressOf(game: string, kind: Kind, id: string): string {
  return `/learn/${game}/${kind}/${id}`;
}
