// What the page knows of Jambo before its table is loaded.
import type { GameManifest } from "../../table/contract";
import { WARES } from "./pieces";

/** A ware card is named after its wares. */
function picturesOf(card: string): string[] {
  const wares = card === "all-six" ? WARES : card.split("+");
  return wares.length > 1 ? wares.map((ware) => `jambo/wares/${ware}`) : [`jambo/cards/${card}`];
}

export const manifest: GameManifest = {
  load: () => import("./index"),
  loadEditing: () => import("./editing"),
  emblem: "jambo/gold",
  picturesOfValue: (_, card) => picturesOf(card),
};
