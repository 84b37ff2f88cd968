// Makes a study, and goes to it on the analysis board.
import { mergedKey } from "../api/keys";
import { request } from "../api/request";
import type { NewStudy, StudyState } from "../api/schema";
import { route } from "../navigation/route.svelte";

export async function newStudy(source: Partial<NewStudy>): Promise<StudyState> {
  return request("POST", "/studies", { token: await mergedKey(), body: source });
}

export function studyPath(id: string, node: number): string {
  return `/analysis/${id}${node ? `#at=${node}` : ""}`;
}

export async function openStudy(source: Partial<NewStudy>): Promise<void> {
  const { id, node } = await newStudy(source);
  route.go(studyPath(id, node));
}
