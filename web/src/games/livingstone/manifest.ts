// What the page knows of Livingstone before its table is loaded.
import type { GameManifest } from "../../table/contract";

export const manifest: GameManifest = {
  load: () => import("./index"),
  loadEditing: () => import("./editing"),
  emblem: "livingstone/falls",
  picturesOfValue: (key, name) => [`livingstone/${key === "cards" ? "cards" : "stones"}/${name}`],
};
