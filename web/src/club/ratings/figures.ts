// Ratings and their changes, as they are written.
import type { ShownRating } from "../../api/schema";

/** A provisional one has a question mark, as in chess. */
export function ratingText({ rating, provisional }: ShownRating): string {
  return `${rating}${provisional ? "?" : ""}`;
}

/** Round ratings, evenly spaced, from below the least to above the greatest. */
export function gridLines(ratings: number[]): number[] {
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  const step = [25, 50, 100, 200].find((each) => most - least <= 4 * each) ?? 500;
  const first = Math.floor(least / step);
  const last = Math.max(first + 1, Math.ceil(most / step));
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
}
