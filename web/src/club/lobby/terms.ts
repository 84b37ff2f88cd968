// The terms of a club game: those that a form starts with, and their words.
import type { GameInfo, Terms } from "../../api/schema";
import { recall, remember } from "../../browser/storage";
import { clockLabel, usualClock } from "../../clocks/setting";
import { usualPreset } from "../../rules/usual";
import { t } from "../../text/wording";

export type FullTerms = Required<Terms>;

export function usualTerms(game: GameInfo, players = game.default_players): FullTerms {
  const rules = usualPreset(game, players);
  return { game: game.name, players, rules, clock: usualClock("bank"), rated: true, spectators: true };
}

/** For the game that was last chosen in this browser. */
export function startingTerms(games: GameInfo[], players?: number): FullTerms {
  const last = recall<string>("club-game", "");
  return usualTerms(games.find(({ name }) => name === last) ?? games[0], players);
}

export function rememberGame(game: string): void {
  remember("club-game", game);
}

type Told = Pick<Terms, "game" | "clock" | "rated"> & { players?: number; rules?: string | null };

/** "Rated · 5+20 · 4 players". It leaves out what is usual. */
export function termsText({ game, players = 2, rules, clock, rated }: Told): string {
  return [
    t(rated ? "page-lobby-rated" : "page-lobby-unrated"),
    clock ? clockLabel(clock) : t("page-clock-none"),
    t("page-player-count", { count: players }),
    rules === null ? t("page-own-values-tag") : rules && rules !== "standard" && t(`${game}-preset-${rules}`),
  ]
    .filter(Boolean)
    .join(" · ");
}
