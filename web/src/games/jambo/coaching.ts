// What the coach needs to know of Jambo's moves and cards.
import type { Coaching } from "../../table/contract";
import { isWare } from "./pieces";
import type { JamboGuide, JamboView } from "./types";

const PICKS = ["take", "give", "discard", "store", "scrap"];
const ACTS = ["buy", "sell", "play", "use"];
const ACTING_EVENTS = [...ACTS, "lay", "build"];
const RULES_OF_FAMILY: Record<JamboGuide["families"][string], string[]> = {
  ware: ["rules-jambo-04-01-summary"],
  stand: [],
  person: ["rules-jambo-06-01-summary"],
  animal: ["rules-jambo-06-01-summary", "rules-jambo-06-03-summary"],
  utility: ["rules-jambo-06-02-summary"],
};

export const coaching: Coaching<JamboView, JamboGuide> = {
  madeTogether: (first, next) =>
    PICKS.some((verb) => first.startsWith(`${verb} `) && next.startsWith(`${verb} `)),

  // A reaction's event is named after its card.
  cardActingIn: ({ code, card }, { reactions }) =>
    reactions.includes(code) ? code : ACTING_EVENTS.includes(code) ? (card as string) : null,

  cardsToWeigh({ legal_moves, pending }) {
    const named = (verbs: string[]) =>
      legal_moves
        .map((move) => move.split(" "))
        .flatMap(([verb, thing]) => (verbs.includes(verb) && thing && !isWare(thing) ? [thing] : []));
    return [
      ...named(ACTS).map((card) => ({ card, why: "usable" as const })),
      ...[...(pending?.cards ?? []), ...named(PICKS)].map((card) => ({ card, why: "at-stake" as const })),
    ];
  },

  topicOf: (card) => (card.includes("+") ? "ware" : card),

  generalRules(card, { auctions, families }) {
    const auction = auctions.includes(card) ? ["rules-jambo-07-01-house"] : [];
    const prices = card.includes("+") ? ["rules-jambo-04-02-public"] : [];
    return [...RULES_OF_FAMILY[families[card]], ...auction, ...prices];
  },
};
