// What anyone may know of a player, each fact with its picture, figure and words.
import { t } from "../../../text/wording";
import type { Scene } from "../scene.svelte";
import { GEMS } from "../types";

export interface Fact {
  token: string;
  value: number | string;
  label: string;
}

export function factsOf(scene: Scene, seat: number) {
  const player = scene.view.players[seat];
  const counted = (token: string, id: string, count: number): Fact => ({
    token,
    value: count,
    label: t(id, { count }),
  });
  return {
    score: counted("points", "page-livingstone-score", scene.scoreOf(seat)),
    money: counted("coin", "page-livingstone-money", player.money),
    chest: chestOf(scene, seat),
    cards: counted("back", "page-livingstone-hand-size", player.hand_size),
    tents: counted(`tents/${seat}`, "page-livingstone-tents-left", scene.guide.tents_left[seat]),
    gems: GEMS.flatMap((gem) => {
      const held = player.gems[gem];
      return held ? [counted(`stones/${gem}`, `livingstone-pieces-${gem}`, held)] : [];
    }),
  };
}

function chestOf(scene: Scene, seat: number): Fact {
  if (scene.scoring.keepsChestShut(seat)) {
    return { token: "chest", value: "?", label: t("page-livingstone-chest-shut") };
  }
  const range = scene.view.known.chests[seat];
  const count = scene.view.players[seat].donated ?? (range.least === range.most ? range.least : null);
  if (count !== null)
    return { token: "chest", value: count, label: t("page-livingstone-chest-exact", { count }) };
  return {
    token: "chest",
    value: t("page-livingstone-range", range),
    label: t("page-livingstone-chest-range", range),
  };
}
