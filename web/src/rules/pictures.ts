// The pictures that stand beside a value's name.
import { lotOf } from "../games/jambo/pieces";
import { art } from "../theme/art";

const PICTURES: Record<string, (key: string, name: string) => string[]> = {
  jambo: (_, card) => (lotOf(card).length ? lotOf(card).map((ware) => `wares/${ware}`) : [`cards/${card}`]),
  livingstone: (key, name) => [key === "cards" ? `cards/${name}` : `stones/${name}`],
};

export function picturesOf(game: string, key: string, name: string): string[] {
  return (PICTURES[game]?.(key, name) ?? []).map((picture) => art(`${game}/${picture}`));
}
