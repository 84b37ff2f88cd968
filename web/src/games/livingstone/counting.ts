// Adds up and groups what a view lists.
import { STONES, type Guide, type Stone, type Stones } from "./types";

export function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function oneByOne(stones: Stones): Stone[] {
  return STONES.flatMap((stone) => Array<Stone>(stones[stone] ?? 0).fill(stone));
}

export function stacked(cards: string[]): { card: string; count: number }[] {
  return [...new Set(cards)].map((card) => ({ card, count: cards.filter((each) => each === card).length }));
}

/** What the rows would give a seat if the game ended now. */
export function rowBonuses(guide: Guide, seat: number): number {
  return sum(guide.majorities.map((shares) => shares[seat]));
}
