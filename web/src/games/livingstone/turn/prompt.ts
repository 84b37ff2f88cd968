// Says what is asked of me now, and why.
import { t } from "../../../text/wording";
import type { Sitting } from "../sitting.svelte";

export interface Prompt {
  words: string;
  tone: "waiting" | "asking" | "warning";
}

export function promptOf(table: Sitting): Prompt {
  const { view, guide, errand, ceremony } = table;
  if (table.notice) return { words: table.notice, tone: "warning" };
  if (ceremony.running) {
    return { words: t("page-livingstone-scoring", { column: ceremony.column }), tone: "waiting" };
  }
  if (!table.myTurn) return { words: watching(table), tone: "waiting" };
  const leaving = errand ? errand.kind === "sit-out" : view.acted;
  if (leaving && guide.last_round) return { words: t("page-livingstone-ask-farewell"), tone: "warning" };
  return { words: question(table), tone: "asking" };
}

function watching({ view, props }: Sitting): string {
  if (props.hands) return t("page-livingstone-looking-back-open");
  if (props.lookingBack) return t("page-livingstone-looking-back");
  const mover = view.to_move ?? view.starter;
  if (mover === props.seat) return t("page-livingstone-my-turn");
  return t("page-livingstone-turn-of", { player: props.names[mover] });
}

function question(table: Sitting): string {
  const { view, errand, die } = table;
  if (errand && (errand.kind !== "card" || table.can(`play ${errand.card}`))) {
    return t(`page-livingstone-ask-${errand.kind}`, errand);
  }
  if (view.acted) return t("page-livingstone-ask-end");
  if (die !== null) {
    const last = table.guide.dice[die].ends_round;
    return t(last ? "page-livingstone-ask-last-action" : "page-livingstone-ask-action", { die });
  }
  const last = table.me?.last_die;
  if (view.must_act) return t("page-livingstone-ask-second-die", { last });
  return last ? t("page-livingstone-ask-higher-die", { last }) : t("page-livingstone-ask-die");
}
