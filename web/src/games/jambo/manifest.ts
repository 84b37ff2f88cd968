// What the page knows of Jambo before its table is loaded.
import type { GameManifest } from "../../table/contract";
import { lotOf } from "./pieces";

export const manifest: GameManifest = {
  load: () => import("./index"),
  emblem: "jambo/gold",
  picturesOfValue: (_, card) =>
    lotOf(card).length ? lotOf(card).map((ware) => `jambo/wares/${ware}`) : [`jambo/cards/${card}`],
};
