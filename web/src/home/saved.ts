// A saved game as the server read it: who takes its seats, and what helps to choose one.
import type { SavedGame } from "../api/schema";
import type { PlannedSeat } from "../table/plan";
import { joined, t } from "../text/wording";

/** Whether the file says who sat in every seat. A position does not, nor does a record of the first release. */
export function namesItsSeats(saved: Pick<SavedGame, "seats">): boolean {
  return saved.seats.every((seat) => seat !== null);
}

/**
 * The seats as the file names them. Failing that, I am offered the seat to move, where games are mostly saved.
 * A finished game has none, so its seats are left for me to choose.
 */
export function savedSeats(saved: SavedGame, level: string): PlannedSeat[] {
  const person = saved.seats.some((seat) => seat?.kind === "person");
  return saved.seats.map((seat, index) => {
    if (seat) return { kind: seat.kind === "bot" ? `bot:${seat.bot}` : "me", name: seat.name ?? "" };
    if (saved.over) return { kind: "", name: "" };
    return { kind: index === saved.to_move && !person ? "me" : `bot:${level}`, name: "" };
  });
}

export function seatFacts(saved: SavedGame, seat: number): string {
  const facts = [
    t("page-saved-score", { game: saved.game, score: saved.scores[seat] }),
    seat === 0 && saved.move_count > 0 && t("page-saved-began"),
    !saved.over && seat === saved.to_move && t("page-saved-to-move"),
    saved.outcome?.winners.includes(seat) && t("page-saved-won"),
    saved.resigned.includes(seat) && t("page-saved-resigned"),
  ];
  return facts.filter(Boolean).join(" · ");
}

/** One of several games in a text. */
export function gameFacts({ seats, players, move_count, over }: SavedGame["games"][number]): string {
  const names = seats.map((seat, index) => {
    if (seat?.kind === "bot") return t("page-bot", { level: seat.bot });
    return seat?.name ?? t("page-player", { number: index + 1 });
  });
  const facts = [
    seats.some(Boolean) ? joined(names) : t("page-player-count", { count: players }),
    t("page-move-count", { count: move_count }),
    over && t("page-saved-over"),
  ];
  return facts.filter(Boolean).join(" · ");
}
