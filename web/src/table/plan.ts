// A table that is being set up, and the request that makes it.
import type { GameInfo, NewTable, SavedGame } from "../api/schema";

export type Company = "bots" | "friends" | "device";

export interface PlannedSeat {
  /** `me`, `friend` or `bot:LEVEL`. */
  kind: string;
  name: string;
}

export interface Plan {
  seats: PlannedSeat[];
  /** Counts only where several people play. */
  hints: boolean;
  tempo: "live" | "slow";
  awaySeconds: number;
}

/** How long someone may hold up the table. The second of each is the usual one. */
export const AWAY_SECONDS = { live: [120, 300, 900, 3600], slow: [86400, 3 * 86400, 7 * 86400, 14 * 86400] };

export function usualLevel(levels: string[], wanted = "casual"): string {
  return [wanted, "casual"].find((level) => levels.includes(level)) ?? levels[0];
}

/** The first seat is mine, and the company takes the rest. */
export function usualSeats(company: Company, count: number, level: string, name: string): PlannedSeat[] {
  const rival = { bots: `bot:${level}`, friends: "friend", device: "me" }[company];
  return Array.from({ length: count }, (_, index) => ({
    kind: index ? rival : "me",
    name: index ? "" : name,
  }));
}

export function newTable(game: GameInfo, plan: Plan, rules: NewTable["rules"], saved?: SavedGame): NewTable {
  const count = (kind: string) => plan.seats.filter((seat) => seat.kind === kind).length;
  const named = count("friend") > 0 || count("me") > 1;
  const seats = saved ? plan.seats : shuffled(plan.seats);
  const table: NewTable = {
    game: game.name,
    seats: seats.map(({ kind }) => kind),
    names: seats.map(({ kind, name }) => (named && kind === "me" && name.trim()) || null),
    reactions: count("me") > 1 ? "asked" : "quick",
    ...(count("me") + count("friend") > 1 && { hints: plan.hints }),
    ...(saved ? { record: saved.record } : { rules }),
  };
  if (!count("friend")) return table;
  return { ...table, reactions: plan.tempo === "slow" ? "slow" : "timed", away_seconds: plan.awaySeconds };
}

export function shuffled<T>(items: T[]): T[] {
  const left = [...items];
  return items.map(() => left.splice(Math.floor(Math.random() * left.length), 1)[0]);
}
