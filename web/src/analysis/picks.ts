// Picking dice, stones or cards out of what chance could have brought.
import { shuffled } from "../table/plan";

export type Pool = Record<string, number>;

/** What the pool still holds after these picks. */
export function leftOf(pool: Pool, picked: string[]): Pool {
  const left = { ...pool };
  for (const item of picked) left[item] -= 1;
  return left;
}

/** The picks, and after them random ones up to the count. Dice do not run out, as stones and cards do. */
export function filled(kind: string, pool: Pool, picked: string[], count: number): string[] {
  const all = [...picked];
  while (all.length < count) {
    const left = Object.entries(leftOf(pool, all)).flatMap(([item, copies]) => Array(copies).fill(item));
    all.push(shuffled<string>(kind === "roll" ? Object.keys(pool) : left)[0]);
  }
  return all;
}
