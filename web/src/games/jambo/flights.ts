// What travels across the table, from where to where, when an event happens.
import { spread, type Zone } from "./pieces";
import { onTheMat } from "./question";
import type { Frame, JamboEvent, JamboView } from "./types";

export type Place = Zone | `gold-${number}` | `supply-${string}`;

export interface Flight {
  /** A ware, a card, `gold`, or null for a card that is face down. */
  thing: string | null;
  from: Place;
  to: Place;
}

const MOST_COINS = 6;

function fly(things: (string | null | undefined)[], from: Place, to: Place): Flight[] {
  return things.map((thing) => ({
    thing: thing ?? null,
    from: from === "supply" ? `supply-${thing}` : from,
    to: to === "supply" ? `supply-${thing}` : to,
  }));
}

function coins(gold = 0): string[] {
  return Array<string>(Math.min(gold, MOST_COINS)).fill("gold");
}

/** An event does not say where its pieces lay or went, so the table before and after its move is needed too. */
export function flightsOf(event: JamboEvent, before: Frame, after: JamboView): Flight[] {
  const { names, hidden } = onTheMat(before);
  const fromMat = names.length + hidden > 0;
  const seat = event.seat ?? 0;
  const rival = 1 - seat;
  const hand: Place = `hand-${seat}`;
  const stand: Place = `stand-${seat}`;
  const utilities: Place = `utilities-${seat}`;
  const purse: Place = `gold-${seat}`;
  const card = [event.card];
  const cards = Array.from({ length: event.count ?? 0 }, (_, place) => event.cards?.[place]);
  const lot = before.guide.wares_of[event.card ?? ""] ?? [];
  const laidOut = after.players[seat].utilities.length > before.view.players[seat].utilities.length;
  const paid = (gold?: number) => fly(coins(gold), purse, "mat");
  const earned = (gold?: number) => fly(coins(gold), "mat", purse);

  switch (event.code) {
    case "look":
      return fly([null], "deck", "mat");
    case "peek":
    case "reveal":
      return fly(cards, "deck", "mat");
    case "draw":
      return fly(cards, "deck", hand);
    case "keep":
    case "pick":
    case "receive":
      return fly(card, "mat", hand);
    case "take-cards":
      return fly(cards, "mat", hand);
    case "discard":
      return fly(card, fromMat ? "mat" : hand, "discard");
    case "play":
      return fly(card, hand, "mat");
    case "guard":
      return fly([event.code], hand, "mat");
    case "rain-maker":
      return [...fly([event.code], hand, "discard"), ...fly(card, "discard", hand)];
    case "retrieve":
      return fly(card, "discard", hand);
    case "lay":
      return fly(card, hand, utilities);
    case "scrap":
      return fly(card, before.view.pending?.borrowed ? "mat" : utilities, "discard");
    case "build":
      return [...fly(card, hand, stand), ...paid(event.price)];
    case "buy":
      return [...fly(card, hand, "discard"), ...fly(lot, "supply", stand), ...paid(event.price)];
    case "sell":
      return [...fly(card, hand, "discard"), ...fly(lot, stand, "supply"), ...earned(event.price)];
    case "steal-card":
      return fromMat ? fly(card, "mat", hand) : fly(card, `utilities-${rival}`, "mat");
    case "give-card":
      return fly(card, hand, `hand-${rival}`);
    case "pool-hand":
      return fly(cards, hand, "mat");
    case "draft-card":
      return fly(card, "mat", laidOut ? utilities : hand);
    case "take-wares":
      return fly(spread(event.wares), fromMat ? "mat" : "supply", stand);
    case "give-wares":
      return fly(spread(event.wares), stand, "supply");
    case "leave-wares":
      return fly(spread(event.wares), "mat", "supply");
    case "put-up":
      return fly([event.ware], "supply", "mat");
    case "store":
    case "draft-ware":
      return [...fly([event.ware], "mat", stand), ...paid(event.fee)];
    case "steal-ware":
      return fly([event.ware], `stand-${rival}`, stand);
    case "swap-wares":
      return [...fly([event.ware], `stand-${rival}`, stand), ...fly([event.given], stand, `stand-${rival}`)];
    case "pay":
    case "win-auction":
      return paid(event.gold);
    case "earn":
      return earned(event.gold);
    case "end":
      return earned(event.bonus);
    case "pay-rival":
      return fly(coins(event.gold), purse, `gold-${rival}`);
    case "shuffle":
      return fly([null, null, null], "discard", "deck");
    default:
      return [];
  }
}
