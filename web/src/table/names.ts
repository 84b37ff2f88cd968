// What the players are called, and how a table stands, in words.
import type { SeatState, TableState, TableSummary } from "../api/schema";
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

/** Who has resigned or run out of time, a sentence each. */
export function resignations(seats: SeatState[]): string[] {
  const names = seatNames(seats).map((name, seat) => (seat === ownSeat(seats) ? t("page-you") : name));
  return seats.flatMap(({ resigned, out_of_time }, seat) =>
    resigned ? t(out_of_time ? "server-notice-out-of-time" : "page-resigned", { name: names[seat] }) : [],
  );
}

export function standing(table: TableSummary, toMove: number | null = table.to_move): string {
  const names = seatNames(table.seats);
  const me = ownSeat(table.seats);
  if (table.status === "waiting") return t("page-waiting-for-players");
  if (toMove !== null) {
    const { mine, kind, bot } = table.seats[toMove];
    if (bot && toMove === me) return t("page-their-turn", { name: t("page-your-bot") });
    if (bot && kind === "person") return t("page-stand-in-turn", { name: names[toMove] });
    if (!mine) return t("page-their-turn", { name: names[toMove] });
    return toMove === me ? t("page-your-turn") : t("page-turn-of", { name: names[toMove] });
  }
  const winners = table.outcome?.winners ?? [];
  if (!winners.length) return t("page-no-winner");
  if (me !== null && winners.includes(me)) return t("page-you-won", { count: winners.length });
  return t("page-they-won", { names: joined(winners.map((seat) => names[seat])), count: winners.length });
}

export function tabTitle(table: TableState, unread: number): string {
  const asked = table.undo_request?.waiting_for.some((seat) => table.seats[seat].mine);
  const id = asked ? "page-tab-undo" : table.my_turn ? "page-tab-your-turn" : "page-tab";
  const title = t(id, { game: t(`${table.game}-title`) });
  return unread ? t("page-tab-unread", { count: unread, title }) : title;
}
