// A table that is being set up, and the request that makes it.
import type { ClockSetting, NewTable, SavedGame } from "../api/schema";

export type Company = "bots" | "friends" | "device";

export interface PlannedSeat {
  /** `me`, `friend` or `bot:LEVEL`; empty while it is still to be chosen. */
  kind: string;
  name: string;
}

export interface Plan {
  seats: PlannedSeat[];
  /** Counts only where several people play. */
  hints: boolean;
  tempo: "live" | "slow";
  awaySeconds: number;
  clock?: ClockSetting | null;
}

/** How long someone may hold up the table. The second of each is the usual one. */
export const AWAY_SECONDS = { live: [120, 300, 900, 3600], slow: [86400, 3 * 86400, 7 * 86400, 14 * 86400] };

/** The first of the wanted levels that is on offer. */
export function usualLevel(levels: string[], ...wanted: string[]): string {
  return [...wanted, "casual"].find((level) => levels.includes(level)) ?? levels[0];
}

/** The first seat is mine, and the company takes the rest. */
export function usualSeats(company: Company, count: number, level: string, name: string): PlannedSeat[] {
  const rival = { bots: `bot:${level}`, friends: "friend", device: "me" }[company];
  return Array.from({ length: count }, (_, index) => ({
    kind: index ? rival : "me",
    name: index ? "" : name,
  }));
}

export function newTable(game: string, plan: Plan, rules: NewTable["rules"]): NewTable {
  const withFriends = plan.seats.some(({ kind }) => kind === "friend");
  const people = plan.seats.filter(({ kind }) => !kind.startsWith("bot:")).length;
  // Among bots I am "You".
  const seats = shuffled(plan.seats).map((seat) => (people > 1 ? seat : { ...seat, name: "" }));
  const table = { game, rules, ...seating(seats, plan.hints), ...(plan.clock && { clock: plan.clock }) };
  if (!withFriends) return table;
  return { ...table, reactions: plan.tempo === "slow" ? "slow" : "timed", away_seconds: plan.awaySeconds };
}

export function savedTable({ game, record }: SavedGame, seats: PlannedSeat[], hints = false): NewTable {
  return { game, record, ...seating(seats, hints) };
}

function seating(seats: PlannedSeat[], hints: boolean): Omit<NewTable, "game"> {
  const count = (kind: string) => seats.filter((seat) => seat.kind === kind).length;
  return {
    seats: seats.map(({ kind }) => kind),
    names: seats.map(({ kind, name }) => (kind === "me" && name.trim()) || null),
    reactions: count("me") > 1 ? "asked" : "quick",
    ...(count("me") + count("friend") > 1 && { hints }),
  };
}

/** The first of the names that an earlier one could be taken for. */
export function repeatedName(names: string[]): string | undefined {
  const plain = names.map((name) => name.trim().replace(/\s+/g, " ").normalize("NFKC").toLowerCase());
  return names.find((_, index) => plain[index] && plain.indexOf(plain[index]) < index)?.trim();
}

export function shuffled<T>(items: T[]): T[] {
  const left = [...items];
  return items.map(() => left.splice(Math.floor(Math.random() * left.length), 1)[0]);
}
