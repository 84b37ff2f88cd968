// Where the pieces of an open choice lie on the table. The guide says whose they are, and which may be picked.
import { spread, type Zone } from "./pieces";
import type { Frame, JamboGuide, JamboView } from "./types";

export interface Question {
  verb: string;
  zone: Zone;
}

/** Cards that are picked from the discards or from another's hand are laid on the mat, where they can be read. */
export function questionOf({ view, guide: { picking } }: Frame): Question | null {
  if (!picking) return null;
  const { verb, zone, seat } = picking;
  if (zone === "supply") return { verb, zone };
  if (zone === "middle" || zone === "discard" || isFromRivalsHand(view, picking))
    return { verb, zone: "mat" };
  return { verb, zone: `${zone}-${seat!}` };
}

function isFromRivalsHand(view: JamboView, picking: JamboGuide["picking"]): boolean {
  return picking?.zone === "hand" && picking.seat !== view.pending?.seat;
}

/** The cards and wares that an open choice lays between the stands, and how many more lie face down. */
export function onTheMat({ view, guide: { picking } }: Frame): { names: string[]; hidden: number } {
  const pending = view.pending;
  if (!pending) return { names: [], hidden: 0 };
  if (isFromRivalsHand(view, picking)) {
    const owner = picking!.seat!;
    const names = view.players[owner].hand ?? view.known.hands[owner];
    return { names, hidden: view.players[owner].hand_size - names.length };
  }
  if (picking?.zone === "discard") return { names: picking.among, hidden: 0 };
  const names = pending.cards ?? pending.pool ?? spread(pending.wares);
  return { names, hidden: pending.cards ? 0 : (pending.cards_size ?? 0) };
}

export function namesIn(frame: Frame, zone: Zone): string[] {
  const [kind, seat] = zone.split("-");
  const player = frame.view.players[Number(seat)];
  if (kind === "supply") return spread(frame.view.supply);
  if (!player) return onTheMat(frame).names;
  if (kind === "stand") return spread(player.wares);
  return kind === "hand" ? (player.hand ?? []) : player.utilities;
}
