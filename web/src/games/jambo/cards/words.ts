// A card in words, for those who read it closely or cannot see it.
import { cardName, t } from "../../../text/wording";
import { piecesIn } from "../pieces";
import type { JamboGuide, Wares } from "../types";

/** What a card's face depends on. `held` is the wares on the reader's stands. */
export interface CardFacts extends Pick<JamboGuide, "families" | "wares_of" | "prices"> {
  held: Wares | null;
}

export function nameOf(card: string): string {
  return cardName("jambo", card);
}

export function lotAgainst(card: string, { wares_of, held }: CardFacts): { ware: string; held: boolean }[] {
  return piecesIn("mat", wares_of[card] ?? []).map(({ name, copy }) => ({
    ware: name,
    held: copy < (held?.[name] ?? 0),
  }));
}

export function effectOf(card: string, facts: CardFacts): string {
  const { prices, held } = facts;
  const lot = lotAgainst(card, facts);
  if (!lot.length) return t(`jambo-effect-${card}`);
  const offer = t("page-jambo-lot", prices[card]);
  if (!held) return offer;
  return `${offer} ${t("page-jambo-lot-held", { held: lot.filter((ware) => ware.held).length, size: lot.length })}`;
}

export function described(card: string, facts: CardFacts): string {
  return t("page-jambo-card", { card, effect: effectOf(card, facts) });
}
