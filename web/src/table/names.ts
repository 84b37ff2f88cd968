// What the players are called, and how a table stands, in words.
import type { SeatState, TableSummary } from "../api/schema";
import { joined, t } from "../text/wording";

const BIRDS = 5;

/** A lone bot goes by its level. Several are told apart by the names of birds. */
export function seatNames(seats: SeatState[]): string[] {
  const bots = seats.filter((seat) => seat.kind === "bot");
  return seats.map((seat, index) => {
    if (seat.kind === "empty") return t("page-empty-seat");
    if (index === ownSeat(seats) && !seat.name) return t("page-you");
    if (seat.kind === "person") return seat.name ?? t("page-player", { number: index + 1 });
    return bots.length > 1
      ? t(`page-bird-${bots.indexOf(seat) % BIRDS}`)
      : t("page-bot", { level: seat.bot });
  });
}

/** The seat that is "you": none for a spectator, or for several people on one device. */
export function ownSeat(seats: SeatState[]): number | null {
  const mine = seats.filter((seat) => seat.mine);
  return mine.length === 1 ? seats.indexOf(mine[0]) : null;
}

export function standing(table: TableSummary, toMove: number | null = table.to_move): string {
  const names = seatNames(table.seats);
  const me = ownSeat(table.seats);
  if (table.status === "waiting") return t("page-waiting-for-players");
  if (toMove !== null) {
    if (me === null && table.seats[toMove].mine) return t("page-turn-of", { name: names[toMove] });
    const mine = toMove === me && !table.seats[toMove].bot;
    return mine
      ? t("page-your-turn")
      : t("page-their-turn", { name: toMove === me ? t("page-your-bot") : names[toMove] });
  }
  const winners = table.outcome?.winners ?? [];
  if (!winners.length) return t("page-no-winner");
  if (me !== null && winners.includes(me)) return t("page-you-won", { count: winners.length });
  return t("page-they-won", { names: joined(winners.map((seat) => names[seat])), count: winners.length });
}
