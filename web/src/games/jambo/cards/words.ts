// A card in words, for those who read it closely or cannot see it.
import { cardName, t } from "../../../text/wording";
import { lotOf, piecesIn } from "../pieces";
import type { Prices, Wares } from "../types";

/** What a ware card's face depends on: its prices, and the wares on the reader's stands. */
export interface Trade {
  prices: Record<string, Prices>;
  held: Wares | null;
}

export function nameOf(card: string): string {
  return cardName("jambo", card);
}

export function lotAgainst(card: string, held: Wares | null): { ware: string; held: boolean }[] {
  return piecesIn("mat", lotOf(card)).map(({ name, copy }) => ({
    ware: name,
    held: copy < (held?.[name] ?? 0),
  }));
}

export function effectOf(card: string, { prices, held }: Trade): string {
  const lot = lotAgainst(card, held);
  if (!lot.length) return t(`jambo-effect-${card}`);
  const offer = t("page-jambo-lot", prices[card]);
  if (!held) return offer;
  return `${offer} ${t("page-jambo-lot-held", { held: lot.filter((ware) => ware.held).length, size: lot.length })}`;
}

export function described(card: string, trade: Trade): string {
  return t("page-jambo-card", { card, effect: effectOf(card, trade) });
}
