// The registry of the games' tables. Each is fetched when it is first needed.
import type { GameModule } from "../table/contract";

const MODULES = import.meta.glob<GameModule>("./*/index.ts");

export function loadGame(name: string): Promise<GameModule> {
  return MODULES[`./${name}/index.ts`]();
}
