// Starts whole games from the Learn pages, with my own values if set-up would use them.
import { gameCatalogue } from "../api/about";
import type { GameInfo } from "../api/schema";
import { ChosenRules } from "../rules/chosen.svelte";
import { openTable } from "../table/opening";
import { shuffled } from "../table/plan";

/** I go first, against the weakest bots that try to win. */
export async function openGuidedGame(game: string): Promise<void> {
  await openTable({ ...tableAgainst(await infoOn(game), "gentle"), guided: true });
}

export async function openGameAgainst(game: string, level: string): Promise<void> {
  const table = tableAgainst(await infoOn(game), level);
  await openTable({ ...table, seats: shuffled(table.seats) });
}

async function infoOn(game: string): Promise<GameInfo> {
  return (await gameCatalogue()).games.find(({ name }) => name === game)!;
}

function tableAgainst(game: GameInfo, level: string) {
  const rivals = Array<string>(game.default_players - 1).fill(`bot:${level}`);
  return { game: game.name, seats: ["me", ...rivals], rules: new ChosenRules(game).forTable };
}
