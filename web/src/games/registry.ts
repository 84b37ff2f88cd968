// The page's one list of games: every folder here that has a manifest.
import type { GameManifest, GameModule } from "../table/contract";
import type { Editing } from "../table/editing";
import { withMessages } from "../text/catalogue.svelte";

const MANIFESTS = import.meta.glob<GameManifest>("./*/manifest.ts", { import: "manifest", eager: true });

export const GAMES = Object.keys(MANIFESTS).map((path) => path.split("/")[1]);

export function manifestOf(game: string): GameManifest {
  return MANIFESTS[`./${game}/manifest.ts`];
}

/** A game's table is fetched when it is first needed. */
export function loadGame(game: string): Promise<GameModule> {
  return withMessages(manifestOf(game).load(), game) as Promise<GameModule>;
}

/** A game's forms for the position editor. */
export async function loadEditing(game: string): Promise<Editing> {
  return (await manifestOf(game).loadEditing()).editing as Editing;
}
