import { expect, test } from "vitest";
import type { PuzzleInfo } from "../api/schema";
import { nextPuzzle, puzzleOfTheDay } from "./choosing";
import type { Mark } from "./syllabus";

const PUZZLES: PuzzleInfo[] = Array.from({ length: 201 }, (_, place) => ({
  id: String(place),
  goal: "best",
  grade: 1,
  idea: `idea-${Math.floor(place / 4) % 5}`,
  proved: false,
  retired: place === 200,
}));

/** The puzzles that a player is led through, who solves those below `skill` alone. */
function ledThrough(skill: number, count: number): PuzzleInfo[] {
  const marks: Record<string, Mark> = {};
  const met: PuzzleInfo[] = [];
  while (met.length < count) {
    const next = nextPuzzle(PUZZLES, (id) => marks[id], met.at(-1));
    if (!next) break;
    marks[next.id] = Number(next.id) < skill ? "done" : "helped";
    met.push(next);
  }
  return met;
}

test.each([20, 90, 150])(
  "a player who solves up to number %d starts at the easiest and is led near it",
  (skill) => {
    const places = ledThrough(skill, 30).map(({ id }) => Number(id));
    expect(places[0]).toBe(0);
    for (const place of places.slice(-5)) expect(Math.abs(place - skill)).toBeLessThan(30);
  },
);

test("no idea comes twice running", () => {
  const met = ledThrough(90, 60);
  expect(met.filter((puzzle, place) => puzzle.idea === met[place - 1]?.idea)).toEqual([]);
});

test("every puzzle comes once before those that needed help come again, and a retired one never", () => {
  expect(new Set(ledThrough(198, 200).map(({ id }) => id)).size).toBe(200);
  expect(["198", "199"]).toContain(ledThrough(198, 201)[200].id);
  expect(ledThrough(201, 300)).toHaveLength(200);
});

test("a day has one puzzle from morning to night, and none returns before all have had their day", () => {
  const on = (day: number, hour: number) => puzzleOfTheDay(PUZZLES, new Date(2027, 0, day, hour))!.id;
  expect(on(5, 0)).toBe(on(5, 23));
  expect(new Set(Array.from({ length: 200 }, (_, day) => on(day, 12))).size).toBe(200);
});
