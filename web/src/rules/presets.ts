// All the values of a game's rules.
import { gameCatalogue } from "../api/about";
import type { GameInfo } from "../api/schema";

type Values = Record<string, unknown>;

/** `rules` and `edition` are a view's. */
export async function fullRules(game: string, rules: unknown, edition?: unknown): Promise<Values> {
  const listed = (await gameCatalogue()).games.find(({ name }) => name === game)!;
  return inEdition(listed, rules as string | Values, edition as number | undefined);
}

/** `rules` is the name of a preset, or what differs from that edition's standard. The default is the latest. */
export function inEdition({ editions }: GameInfo, rules: string | Values, edition = editions.length): Values {
  const presets = editions[edition - 1];
  return typeof rules === "string" ? presets[rules] : merged(presets.standard, rules);
}

export function merged(usual: Values, changes: Values): Values {
  const values = { ...usual };
  for (const [key, value] of Object.entries(changes)) {
    const nested = typeof value === "object" && value !== null && !Array.isArray(value);
    values[key] = nested ? merged((usual[key] ?? {}) as Values, value as Values) : value;
  }
  return values;
}
