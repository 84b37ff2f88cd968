// The mistakes of my reviewed games. Their marks are kept as those of puzzles.
import { mergedKey } from "../api/keys";
import { request } from "../api/request";
import type { MistakeInfo, Mistakes } from "../api/schema";
import { markOf } from "./syllabus";

export async function mistakesIn(game: string): Promise<MistakeInfo[]> {
  const body = { owner_keys: [await mergedKey()] };
  return (await request<Mistakes>("POST", `/learn/${game}/mistakes`, { body })).mistakes;
}

export function nameOf({ table, at }: MistakeInfo): string {
  return `${table}_${at}`;
}

export function addressOfMistake(game: string, mistake: MistakeInfo): string {
  return `/learn/${game}/mistakes/${nameOf(mistake)}`;
}

/** The first after `last` that I have not tried, or else the first that I needed help with. */
export function nextMistake(game: string, all: MistakeInfo[], last?: MistakeInfo): MistakeInfo | undefined {
  const place = last ? all.indexOf(last) : -1;
  const others = [...all.slice(place + 1), ...all.slice(0, Math.max(0, place))];
  const mark = (mistake: MistakeInfo) => markOf(game, "puzzles", nameOf(mistake));
  return others.find((each) => !mark(each)) ?? others.find((each) => mark(each) !== "done");
}
