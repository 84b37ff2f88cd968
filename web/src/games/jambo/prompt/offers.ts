// The labelled buttons that commit a move, for whatever is asked and whatever has been touched.
import { hasMessage, t } from "../../../text/wording";
import { isWare } from "../pieces";
import type { Selection } from "../selection.svelte";
import type { JamboGuide, JamboView, Pending } from "../types";

export interface Offer {
  label: string;
  /** Empty while it cannot be done. */
  moves: string[];
  primary: boolean;
}

export function offersOf(view: JamboView, guide: JamboGuide, selection: Selection): Offer[] {
  const offer = (move: string, label: string, primary = true): Offer => ({
    label,
    moves: selection.allows(move) ? [move] : [],
    primary,
  });
  const ifLegal = (...given: Parameters<typeof offer>) =>
    selection.allows(given[0]) ? [offer(...given)] : [];
  const { pending } = view;

  if (!pending) {
    const moves = selection.shown ? selection.movesWith(selection.shown) : [];
    if (moves.length) return moves.map((move) => offer(move, actionLabel(move, guide)));
    return ifLegal("draw", t("page-jambo-draw"));
  }
  // A reaction's step is named after its card.
  if (guide.reactions.includes(pending.step)) {
    return [
      ...ifLegal(`play ${pending.step}`, t("page-jambo-play", { card: pending.step })),
      offer("pass", t("page-jambo-allow"), selection.legal.length === 1),
    ];
  }
  switch (pending.step) {
    case "keep":
      return [offer("discard", t("page-jambo-reject"), false), offer("keep", t("page-jambo-keep"))];
    case "use":
      return [
        offer(`use ${pending.borrowed}`, t("page-jambo-use", { card: pending.borrowed })),
        offer("done", t("page-jambo-leave-unused"), false),
      ];
    case "pay":
      return [
        ...ifLegal("choose pay", t("page-jambo-pay"), !selection.batch),
        ...confirmation(pending, selection),
      ];
    default:
      return confirmation(pending, selection);
  }
}

function actionLabel(move: string, guide: JamboGuide): string {
  const [verb, card] = move.split(" ");
  if (verb === "buy" || verb === "sell") return t(`page-jambo-${verb}`, guide.lots[card]);
  if (guide.families[card] === "stand") return t("page-jambo-build", { price: guide.stand_price });
  return t(verb === "play" && guide.families[card] === "utility" ? "page-jambo-lay" : `page-jambo-${verb}`, {
    card,
  });
}

function confirmation({ step, card }: Pending, selection: Selection): Offer[] {
  const { batch, batches, picked, pickable } = selection;
  if (!pickable.length) return [];
  const kind = isWare(pickable[0].name) ? "ware" : "card";
  if (!batch) {
    const count = batches[0].count - picked.length;
    const label = t(picked.length ? "page-jambo-pick-more" : "page-jambo-pick", { kind, count });
    return [{ label, moves: [], primary: true }];
  }
  const own = `page-jambo-confirm-${card}-${step}`;
  const id = hasMessage(own) ? own : `page-jambo-confirm-${step}${batch.gold < 0 ? "-paying" : ""}`;
  const label = t(id, { count: batch.count, gold: Math.abs(batch.gold), [kind]: picked[0]?.name });
  return [{ label, moves: selection.moves(), primary: batch.count > 0 }];
}
