// What the coach needs to know of Livingstone's moves and cards.
import type { Coaching } from "../table/contract";
import { t } from "../text/wording";
import { pitchesWith } from "./pitches";
import type { View } from "./types";

export const coaching: Coaching<View> = {
  moveText(move) {
    const [verb, thing] = move.split(" ");
    const die = Number(thing);
    if (verb === "end") return t("page-livingstone-end");
    if (verb === "pass") return t("page-livingstone-sit-out");
    if (verb === "play") return t("page-livingstone-play", { card: thing });
    if (verb === "sell") return t("page-livingstone-move-sell", { stones: { [thing]: 1 } });
    if (verb === "donate") return t("page-livingstone-move-donate", { count: Number(thing) });
    if (verb !== "tent") return t(`page-livingstone-move-${verb}`, { die });
    const [{ row, spendsFreeTent }] = pitchesWith(die, [move]);
    return t("page-livingstone-move-tent", { die, row, free: spendsFreeTent });
  },

  madeTogether: (first, next) => first.startsWith("sell ") && next.startsWith("sell "),

  cardActingIn: ({ code, card }) => (code === "play" ? (card as string) : code === "collapse" ? code : null),

  cardsToWeigh: ({ players, to_move }) => players[to_move!].hand!.map((card) => ({ card, why: "held" })),

  topicOf: (card) => card,

  generalRules: (card) => (/^(points|coins)-/.test(card) ? ["rules-livingstone-07-09-house"] : []),
};
