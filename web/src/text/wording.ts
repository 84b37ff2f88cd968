// Words a code with its values, just as karibu/text/wording.py does.
import { catalogue } from "./catalogue.svelte";
import { figuresInPlay } from "./figures.svelte";

export type Values = Record<string, unknown>;

export interface GameEvent {
  code: string;
  /** The number of the move that caused it. */
  move: number;
  seat?: number | null;
  [value: string]: unknown;
}

const CARD_KEYS = ["card", "borrowed"];
const PIECE_KEYS = ["ware", "given", "stone"];

let games: readonly string[] = [];

/** Says which names in a message's id are those of games. */
export function setGames(names: readonly string[]): void {
  games = names;
}

/**
 * The message with that id. In a game's messages (`jambo-…`, `page-jambo-…`), the values `card`, `cards`,
 * `borrowed`, `ware`, `wares`, `given`, `stone` and `stones` are given by the engine's names, and become words.
 * An id that ends in a number, and has no message of its own, uses that ending in `-n`, with an `amount`.
 */
export function t(id: string, values: object = {}): string {
  const pattern = catalogue.bundle.getMessage(id)?.value;
  if (!pattern) {
    const [, kind, amount] = /(.+)-(\d+)$/.exec(id) ?? [];
    if (kind) return t(`${kind}-n`, { ...values, amount: Number(amount) });
    console.error(`There is no message called ${id}`);
    return id;
  }
  const game = id.split("-", 2).find((part) => games.includes(part));
  const words = Object.entries(values).map(([key, value]) => [key, worded(game, key, value)]);
  const given = { ...(game && figuresInPlay()), ...grammar(game, values), ...Object.fromEntries(words) };
  const problems: Error[] = [];
  const text = catalogue.bundle.formatPattern(pattern, given, problems);
  if (problems.length) console.error(`${id}: ${problems[0].message}`);
  return text;
}

export function hasMessage(id: string): boolean {
  return catalogue.bundle.hasMessage(id);
}

/** An event, with `player` as the name of its seat. `known` tells the message whether its secret is. */
export function eventText(game: string, event: GameEvent, player: string): string {
  const { card, coins, cards, count } = event as {
    card?: string;
    coins?: number;
    cards?: string[];
    count?: number;
  };
  let known = card || coins || cards?.length ? "all" : "none";
  if (cards?.length && cards.length < (count ?? 0)) known = "some";
  return t(`${game}-event-${event.code}`, { ...event, player, known });
}

export function cardName(game: string, card: string): string {
  if (!card.includes("+")) return t(`${game}-card-${card}`);
  return card
    .split("+")
    .map((ware) => capitalised(t(`${game}-piece-${ware}`)))
    .join("+");
}

/** A card of wares by what it holds: "2 fruit and 1 hide". */
export function lotText(game: string, card: string): string {
  const counts = new Map<string, number>();
  for (const ware of card.split("+")) counts.set(ware, (counts.get(ware) ?? 0) + 1);
  return joined([...counts].map(([ware, count]) => t(`${game}-pieces-${ware}`, { count })));
}

/** "A, B and C", or "nothing". */
export function joined(words: string[]): string {
  return new Intl.ListFormat(catalogue.locale).format(words) || t("nothing");
}

export function capitalised(words: string): string {
  return words.charAt(0).toLocaleUpperCase(catalogue.locale) + words.slice(1);
}

/** In letters, for a name that must shrink to fit a card. */
export function longestWord(words: string): number {
  return Math.max(...words.split(" ").map((word) => word.length));
}

/** Without case or accents, for comparing with what is typed. */
export function folded(text: string): string {
  return text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("’", "'");
}

/** `you` names the value that is the reader, and `the-card` and its like are names with their articles. */
function grammar(game: string | undefined, values: object): Values {
  const entries = Object.entries(values);
  const you = entries.length ? t("you") : "";
  const words: Values = { you: entries.find(([, value]) => String(value) === you)?.[0] ?? "none" };
  for (const [key, value] of entries) {
    const kind = CARD_KEYS.includes(key) ? "card" : PIECE_KEYS.includes(key) ? "piece" : null;
    if (!game || !kind) continue;
    const pattern = catalogue.bundle.getMessage(`${game}-${kind}-${value}`)?.attributes.the;
    words[`the-${key}`] = pattern ? catalogue.bundle.formatPattern(pattern) : worded(game, key, value);
  }
  return words;
}

function worded(game: string | undefined, key: string, value: unknown): string | number {
  if (value === null || value === undefined) return "none";
  if (game) {
    if (CARD_KEYS.includes(key)) return cardName(game, String(value));
    if (key === "cards" && Array.isArray(value)) return joined(value.map((card) => cardName(game, card)));
    if (PIECE_KEYS.includes(key)) return t(`${game}-piece-${value}`);
    if ((key === "wares" || key === "stones") && typeof value === "object" && !Array.isArray(value)) {
      return joined(Object.entries(value).map(([name, count]) => t(`${game}-pieces-${name}`, { count })));
    }
  }
  if (Array.isArray(value)) return joined(value.map(String));
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "number" ? value : String(value);
}
