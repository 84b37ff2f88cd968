// Finds cards by a few letters of their names.
import { cardName, folded } from "../text/wording";

/**
 * The cards that fit, the closest first. Each typed word starts another word of the name, in any order, so
 * "te te sa" finds Salt+Tea+Tea. Initials do too, and so does any part of a name.
 */
export function cardsMatching(game: string, cards: string[], typed: string): string[] {
  const wanted = wordsOf(typed);
  const letters = wanted.join("");
  const ranked = cards.map((card) => {
    const words = wordsOf(cardName(game, card));
    const fits = [
      words.join("") === letters,
      words.join("").startsWith(letters),
      startDifferentWords(wanted, words),
      startDifferentWords([...letters], words),
      words.join("").includes(letters),
    ];
    return { card, rank: fits.indexOf(true) };
  });
  return ranked
    .filter(({ rank }) => rank >= 0)
    .sort((one, other) => one.rank - other.rank)
    .map(({ card }) => card);
}

function wordsOf(text: string): string[] {
  return folded(text).match(/[\p{L}\d]+/gu) ?? [];
}

function startDifferentWords([start, ...others]: string[], words: string[]): boolean {
  if (start === undefined) return true;
  return words.some(
    (word, place) => word.startsWith(start) && startDifferentWords(others, words.toSpliced(place, 1)),
  );
}
