// The things that can be touched on the table, and where they lie.
import type { Wares } from "./types";

export const WARES = ["fruit", "hides", "salt", "silk", "tea", "trinkets"];

export type Zone = "deck" | "discard" | "supply" | "mat" | `${"hand" | "stand" | "utilities"}-${number}`;

/** One card or ware. `copy` tells it from its likes in the same zone. */
export interface Piece {
  key: string;
  zone: Zone;
  name: string;
  copy: number;
}

export function piece(zone: Zone, name: string, copy = 0): Piece {
  return { key: `${zone}:${name}:${copy}`, zone, name, copy };
}

export function piecesIn(zone: Zone, names: string[]): Piece[] {
  return names.map((name, place) => piece(zone, name, copiesOf(name, names.slice(0, place))));
}

export function copiesOf(name: string, names: string[]): number {
  return names.filter((other) => other === name).length;
}

export function isWare(name: string): boolean {
  return WARES.includes(name);
}

export function spread(wares: Wares = {}): string[] {
  return WARES.flatMap((ware) => Array<string>(wares[ware] ?? 0).fill(ware));
}

/** Cards that cannot be seen have no name. */
export function faceDown(zone: Zone, count: number): Piece[] {
  return piecesIn(zone, Array<string>(count).fill(""));
}
