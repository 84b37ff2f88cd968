// A study's seats, moves and chance, in words.
import type { NodeFall, SeatState, StudyNode, StudyState } from "../api/schema";
import { seatNames } from "../table/names";
import { cardName, hasMessage, joined, t } from "../text/wording";

export function namesOf({ seats }: StudyState): string[] {
  return seatNames(seats.map((seat) => ({ ...seat, kind: seat.bot ? "bot" : "person" }) as SeatState));
}

export function titleOf({ game, title }: Pick<StudyState, "game" | "title">): string {
  return title || t("page-analysis-untitled", { game: t(`${game}-title`) });
}

/** A stored study can outlive the wording of its moves. */
export function moveText({ label, move }: StudyNode): string {
  if (move === null) return t("page-analysis-start");
  return label && hasMessage(label.code) ? t(label.code, label.values) : move;
}

export function pieceName(game: string, kind: string, item: string): string {
  if (kind === "roll") return item;
  return kind === "cards" ? cardName(game, item) : t(`${game}-piece-${item}`);
}

export function chanceText(game: string, chance: NodeFall[]): string {
  return chance.map((fall) => fallText(game, fall)).join("; ");
}

function fallText(game: string, { kind, items }: NodeFall): string {
  if (kind === "roll") return items.toSorted().join(" ");
  if (kind === "cards") return joined(items.map((card) => cardName(game, card)));
  const counted = (stone: string) =>
    t(`${game}-pieces-${stone}`, { count: items.filter((item) => item === stone).length });
  return joined([...new Set(items)].map(counted));
}
