// The turn's words: what is asked of me now, and what a tent would bring.
import { t } from "../../../text/wording";
import type { Scene } from "../scene.svelte";
import type { Guide } from "../types";

export interface Prompt {
  words: string;
  tone: "waiting" | "asking" | "warning";
}

export function promptOf(scene: Scene): Prompt {
  const { view, guide, step, scoring } = scene;
  if (scene.notice) return { words: scene.notice, tone: "warning" };
  if (scoring.running) {
    return { words: t("page-livingstone-scoring", { column: scoring.column }), tone: "waiting" };
  }
  if (!scene.myTurn) return { words: watching(scene), tone: "waiting" };
  const leaving = step ? step.kind === "sit-out" : view.acted;
  if (leaving && guide.may_be_last_turn)
    return { words: t("page-livingstone-ask-last-turn"), tone: "warning" };
  return { words: question(scene), tone: "asking" };
}

function watching({ view, props }: Scene): string {
  if (props.hands) return t("page-livingstone-looking-back-open");
  if (props.lookingBack) return t("page-livingstone-looking-back");
  const mover = view.to_move ?? view.starter;
  if (mover === props.seat && (!props.editing || props.me === mover))
    return t(props.standIn ? "page-livingstone-bot-turn" : "page-livingstone-my-turn");
  return t("page-livingstone-turn-of", { player: props.names[mover] });
}

function question(scene: Scene): string {
  const { view, step, die } = scene;
  if (step && (step.kind !== "card" || scene.can(`play ${step.card}`))) {
    return t(`page-livingstone-ask-${step.kind}`, step);
  }
  if (view.acted) return t("page-livingstone-ask-end");
  if (die !== null) {
    const last = scene.guide.dice[die].ends_round;
    return t(last ? "page-livingstone-ask-last-action" : "page-livingstone-ask-action", { die });
  }
  const last = scene.me?.last_die;
  if (view.must_act) return t("page-livingstone-ask-second-die", { last });
  return last ? t("page-livingstone-ask-higher-die", { last }) : t("page-livingstone-ask-die");
}

export function siteNotes(guide: Guide, row: number): string[] {
  const site = guide.sites[row];
  if (!site) return [];
  const points = t(site.times > 1 ? "page-livingstone-tent-points-twice" : "page-livingstone-tent-points", {
    ...site,
    row,
  });
  return site.bonus ? [points, t("page-livingstone-tent-bonus", site)] : [points];
}
