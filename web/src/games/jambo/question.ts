// Where on the table each open choice is answered. Which pieces may be picked is the engine's to say.
import { familyOf, spread, type Zone } from "./pieces";
import type { JamboView, Pending } from "./types";

export interface Question {
  verb: string;
  zone: Zone;
}

/** Null for a choice that is no picking of pieces, such as a bid. */
export function questionOf({ step, card, seat }: Pending): Question | null {
  switch (step) {
    case "make-room":
    case "scrap":
      return { verb: "scrap", zone: `utilities-${seat}` };
    case "store":
      return { verb: "store", zone: "mat" };
    case "take-ware":
      if (card === "parrot" || card === "throne") return { verb: "take", zone: `stand-${1 - seat}` };
      return { verb: "take", zone: card === "elephant" ? "mat" : "supply" };
    case "give-ware":
      return { verb: "give", zone: `stand-${seat}` };
    case "take-card":
      return { verb: "take", zone: card === "crocodile" ? `utilities-${1 - seat}` : "mat" };
    case "give-card":
      return { verb: "give", zone: `hand-${seat}` };
    case "discard":
    case "pay":
      return { verb: "discard", zone: `hand-${seat}` };
    default:
      return null;
  }
}

/** The cards and wares that an open choice lays between the stands, and how many more lie face down. */
export function onTheMat(view: JamboView): { names: string[]; hidden: number } {
  const pending = view.pending;
  if (!pending) return { names: [], hidden: 0 };
  if (pending.step === "take-card" && pending.card === "hyena") {
    const shown = view.players[1 - pending.seat]!;
    const names = shown.hand ?? view.known.hands[1 - pending.seat] ?? [];
    return { names, hidden: shown.hand_size - names.length };
  }
  if (pending.step === "take-card" && pending.card === "drummer") {
    return { names: [...new Set(view.discard)].filter((card) => familyOf(card) === "utility"), hidden: 0 };
  }
  const names = pending.cards ?? pending.pool ?? spread(pending.wares);
  return { names, hidden: pending.cards ? 0 : (pending.cards_size ?? 0) };
}

export function namesIn(view: JamboView, zone: Zone): string[] {
  const [kind, seat] = zone.split("-");
  const player = view.players[Number(seat)];
  if (kind === "supply") return spread(view.supply);
  if (!player) return onTheMat(view).names;
  if (kind === "stand") return spread(player.wares);
  return kind === "hand" ? (player.hand ?? []) : player.utilities;
}
