// The rules that a new table is offered first.
import type { GameInfo } from "../api/schema";

export function usualPreset(game: GameInfo, players: number): string {
  return (players === 2 && game.preset_for_two) || "standard";
}
