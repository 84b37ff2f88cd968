// What a card's face shows: its family's colours and, on a ware card, its lot.
import { WARES } from "./pieces";

export const FAMILIES = ["person", "animal", "utility", "stand", "ware"] as const;
export type Family = (typeof FAMILIES)[number];

const ANIMALS = ["crocodile", "parrot", "hyena", "snake", "elephant", "ape", "lion", "cheetah"];
const UTILITIES = [
  "well",
  "drums",
  "throne",
  "boat",
  "scale",
  "mask",
  "supplies",
  "kettle",
  "leopard-statue",
  "weapons",
];

export function lotOf(card: string): string[] {
  if (card === "all-six") return WARES;
  return card.includes("+") ? card.split("+") : [];
}

export function familyOf(card: string): Family {
  if (lotOf(card).length) return "ware";
  if (card === "small-stand") return "stand";
  if (ANIMALS.includes(card)) return "animal";
  return UTILITIES.includes(card) ? "utility" : "person";
}
