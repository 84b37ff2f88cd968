// A rules table as the form holds it, and the words for its parts.
import type { Range } from "../api/schema";
import { capitalised, cardName, hasMessage, t } from "../text/wording";

/** A field's number, or its text while that is not plainly a number. */
export type Typed = number | string;
export type Value = Typed | Typed[] | { [name: string]: Value };
export type Values = Record<string, Value>;
export type Path = string[];

export interface Change {
  path: Path;
  standard?: Value;
  value?: Value;
}

export function isTable(value: Value | undefined): value is Values {
  return typeof value === "object" && !Array.isArray(value);
}

export function isWithin(typed: Typed, { least, most }: Range): boolean {
  return /^\s*\d+\s*$/.test(`${typed}`) && Number(typed) >= least && Number(typed) <= most;
}

/** A list counts as one value, and a card that a table lacks has no copies. */
export function changes(standard: Values, values: Values, above: string[] = []): Change[] {
  return Object.keys({ ...standard, ...values }).flatMap((name) => {
    const [path, usual, value] = [[...above, name], standard[name], values[name]];
    if (isTable(usual) || isTable(value))
      return changes((usual ?? {}) as Values, (value ?? {}) as Values, path);
    return `${usual ?? 0}` === `${value ?? 0}` ? [] : [{ path, standard: usual, value }];
  });
}

/** The end of the ids of a key's messages. */
export function idOf(game: string, key: string): string {
  return `${game}-${key.replaceAll("_", "-")}`;
}

/** An amount is named after its card, and then what it counts. */
export function partsOfAmount(name: string): [string, string] {
  const cut = name.lastIndexOf("-");
  return [name.slice(0, cut), name.slice(cut + 1)];
}

/** The name of a path's last step. */
export function nameOf(game: string, [key, name, part]: Path): string {
  const id = `page-values-${idOf(game, key)}`;
  if (part !== undefined) return t(`page-values-${part}`);
  if (name === undefined) return t(id);
  if (hasMessage(`${id}-entry`)) return t(`${id}-entry`, { number: Number(name) + 1 });
  if (key === "amounts") {
    const [card, unit] = partsOfAmount(name);
    return t("page-values-amount", { card: cardName(game, card), unit });
  }
  const piece = `${game}-piece-${name}`;
  return hasMessage(piece) ? capitalised(t(piece)) : cardName(game, name);
}

/** "Prices: All Six: Buy". */
export function fullNameOf(game: string, path: Path): string {
  return path
    .map((_, index) => nameOf(game, path.slice(0, index + 1) as Path))
    .reduce((whole, part) => t("page-values-part", { whole, part }));
}
