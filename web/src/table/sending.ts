// Gets a step to the server over a line that may be cut for a while.
import { Refusal } from "../api/request";
import type { LiveTable } from "./live.svelte";

/** Quick at first, because a timed reaction has only seconds. */
const RETRY_MS = [250, 250, 500, 500, 500, 500, 1000, 1500, 3000, 5000];

type Line = Pick<LiveTable, "state" | "change" | "standInMoves" | "missedReactions">;

/** False if the table had moved on without it. Throws the refusal, or that the server was not reached. */
export async function sendStep(live: Line, moves: string[], givenUp: () => boolean): Promise<boolean> {
  const { version, move_count } = live.state!;
  try {
    // Sending again is safe, because the version keeps a step from counting twice.
    await retried(() => live.change("POST", "/moves", { version, moves }), givenUp);
    return true;
  } catch (error) {
    if (!(error instanceof Refusal && error.body.code === "server-stale-version")) throw error;
  }
  // The seat did move, if an earlier try got through or another tab was quicker. Else a clock or a bot took its turn.
  const now = await retried(() => live.change("GET", ""), givenUp);
  const undone = now.version - version !== now.move_count - move_count;
  return !undone && ![...live.standInMoves, ...live.missedReactions].includes(move_count + 1);
}

async function retried<T>(request: () => Promise<T>, givenUp: () => boolean): Promise<T> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await request();
    } catch (error) {
      const passing = error instanceof Refusal && [0, 503].includes(error.status);
      if (!passing || attempt === RETRY_MS.length || givenUp()) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS[attempt]));
    }
  }
}
