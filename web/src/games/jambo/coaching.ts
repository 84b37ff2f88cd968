// What the coach needs to know of Jambo's moves and cards.
import type { Coaching } from "../../table/contract";
import { familyOf, isWare, type Family } from "./pieces";
import type { JamboView } from "./types";

const PICKS = ["take", "give", "discard", "store", "scrap"];
const ACTS = ["buy", "sell", "play", "use"];
const ACTING_EVENTS = [...ACTS, "lay"];
const CARD_OF_EVENT: Record<string, string> = {
  build: "small-stand",
  guard: "guard",
  "rain-maker": "rain-maker",
};
const RULES_OF_FAMILY: Record<Family, string[]> = {
  ware: ["rules-jambo-04-01-summary"],
  stand: [],
  person: ["rules-jambo-06-01-summary"],
  animal: ["rules-jambo-06-01-summary", "rules-jambo-06-03-summary"],
  utility: ["rules-jambo-06-02-summary"],
};

export const coaching: Coaching<JamboView> = {
  madeTogether: (first, next) =>
    PICKS.some((verb) => first.startsWith(`${verb} `) && next.startsWith(`${verb} `)),

  cardActingIn: ({ code, card }) =>
    CARD_OF_EVENT[code] ?? (ACTING_EVENTS.includes(code) ? (card as string) : null),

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

  generalRules(card) {
    const auction = card.endsWith("-merchant") ? ["rules-jambo-07-01-house"] : [];
    const prices = card.includes("+") ? ["rules-jambo-04-02-public"] : [];
    return [...RULES_OF_FAMILY[familyOf(card)], ...auction, ...prices];
  },
};
