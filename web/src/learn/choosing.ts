// Which puzzle to offer. It goes by the marks alone, so every device that has them chooses alike.
import type { PuzzleInfo } from "../api/schema";
import type { Mark } from "./syllabus";

type Marks = (id: string) => Mark | undefined;

/** Puzzles lie on a scale from the easiest, 0, to the hardest, 1. Over this much, my odds fall by a factor e. */
const SPREAD = 0.2;
/** How strongly a beginner's level is assumed until the marks say otherwise. */
const CAUTION = 12;
const LEVELS = Array.from({ length: 101 }, (_, step) => step / 100);
const DAY_MS = 86_400_000;

/** The easiest first. */
export function offered(puzzles: PuzzleInfo[]): PuzzleInfo[] {
  return puzzles.filter(({ retired }) => !retired);
}

/** The place on that scale which best explains the puzzles that I solved alone, and those that I did not. */
export function levelOf(puzzles: PuzzleInfo[], marks: Marks): number {
  const tried = offered(puzzles).flatMap(({ id }, place, all) => {
    const mark = marks(id);
    return mark ? [{ hardness: place / all.length, sign: mark === "done" ? 1 : -1 }] : [];
  });
  const surprises = LEVELS.map((level) =>
    tried.reduce(
      (sum, { hardness, sign }) => sum + Math.log1p(Math.exp((sign * (hardness - level)) / SPREAD)),
      CAUTION * level ** 2,
    ),
  );
  return LEVELS[surprises.indexOf(Math.min(...surprises))];
}

/** The new puzzle nearest to my level, with another idea than the `last`. Then those that I needed help with. */
export function nextPuzzle(puzzles: PuzzleInfo[], marks: Marks, last?: PuzzleInfo): PuzzleInfo | undefined {
  const all = offered(puzzles);
  const mine = levelOf(puzzles, marks) * all.length;
  const nearest = [...all.keys()]
    .sort((one, other) => Math.abs(one - mine) - Math.abs(other - mine))
    .map((place) => all[place])
    .filter(({ id }) => id !== last?.id);
  const fresh = nearest.filter(({ id }) => !marks(id));
  return (
    fresh.find(({ idea }) => idea !== last?.idea) ??
    fresh[0] ??
    nearest.find(({ id }) => marks(id) !== "done")
  );
}

/** The same for everyone on one date. Ids are digests, so their order is a shuffle. */
export function puzzleOfTheDay(puzzles: PuzzleInfo[], now: Date): PuzzleInfo | undefined {
  const shuffled = offered(puzzles).sort((one, other) => (one.id < other.id ? -1 : 1));
  return shuffled[(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS) % shuffled.length];
}
