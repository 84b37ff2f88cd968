// A followed game's players and entries, in words.
import type { NotebookEntry } from "../api/schema";
import { cardName, joined, t } from "../text/wording";

export function namesOf({ names, seat }: { names: (string | null)[]; seat: number }): string[] {
  return names.map((name, other) =>
    other === seat ? t("page-you") : (name ?? t("page-player", { number: other + 1 })),
  );
}

/** One card, stone, die or amount of the fact that starts with `word`. */
export function nameIn(game: string, word: string, name: string): string {
  if (word === "cards" || word === "shows") return cardName(game, name);
  return word === "stones" ? t(`${game}-piece-${name}`) : name;
}

export function factText(game: string, word: string, names: string[]): string {
  if (word !== "stones") return names.map((name) => nameIn(game, word, name)).join(", ");
  const count = (stone: string) => names.filter((name) => name === stone).length;
  return joined([...new Set(names)].map((stone) => t(`${game}-pieces-${stone}`, { count: count(stone) })));
}

export function entryText(game: string, { seat, words, facts }: NotebookEntry, names: string[]): string {
  const move = t(words.code, words.values);
  const seen = Object.entries(facts).map(([word, each]) => factText(game, word, each));
  return (seat === null ? move : `${names[seat]}: ${move}`) + (seen.length ? ` (${seen.join("; ")})` : "");
}
