// All the values of a game's rules.
import { gameCatalogue } from "../api/about";

type Values = Record<string, unknown>;

/** `rules` is a view's: the name of a preset, or the values that differ from the standard ones. */
export async function fullRules(game: string, rules: unknown): Promise<Values> {
  const { presets } = (await gameCatalogue()).games.find(({ name }) => name === game)!;
  return typeof rules === "string" ? presets[rules] : merged(presets.standard, rules as Values);
}

export function merged(usual: Values, changes: Values): Values {
  const values = { ...usual };
  for (const [key, value] of Object.entries(changes)) {
    const nested = typeof value === "object" && value !== null && !Array.isArray(value);
    values[key] = nested ? merged((usual[key] ?? {}) as Values, value as Values) : value;
  }
  return values;
}
