// Starts a guided game: I go first, against the weakest bots that try to win.
import { gameCatalogue } from "../api/about";
import { openTable } from "../table/opening";

export async function openGuidedGame(game: string): Promise<void> {
  const { default_players } = (await gameCatalogue()).games.find(({ name }) => name === game)!;
  const rivals = Array<string>(default_players - 1).fill("bot:novice");
  await openTable({ game, seats: ["me", ...rivals], guided: true });
}
