// What the coach needs to know of Livingstone's moves and cards.
import type { Coaching } from "../../table/contract";
import type { Guide, View } from "./types";

export const coaching: Coaching<View, Guide> = {
  madeTogether: (first, next) => first.startsWith("sell ") && next.startsWith("sell "),

  cardActingIn: ({ code, card }) => (code === "play" ? (card as string) : code === "collapse" ? code : null),

  cardsToWeigh: ({ players, to_move }) => players[to_move!].hand!.map((card) => ({ card, why: "held" })),

  topicOf: (card) => card,

  generalRules: (card) => (/^(points|coins)-/.test(card) ? ["rules-livingstone-07-09-house"] : []),
};
