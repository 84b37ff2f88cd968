// The fields that every game's editor is built from.
import type { CardsField, Field, NumberField, Picture, Position, SwitchField } from "../table/editing";
import { t } from "../text/wording";

/** The engine's limit for gold, coins and points in a position that starts a game. */
export const MOST_MONEY = 100_000;
const MOST_UNKNOWN_CARDS = 99;

type KeyOf<Holder, Value> = { [Key in keyof Holder]: Holder[Key] extends Value ? Key : never }[keyof Holder];

export function numberField<Holder>(
  label: string,
  holder: Holder,
  key: KeyOf<Holder, number>,
  [least, most]: [number, number],
  picture?: Picture,
): NumberField {
  const values = holder as Record<typeof key, number>;
  const set = (value: number) => (values[key] = value);
  return { kind: "number", label, picture, least, most, value: values[key], set };
}

/** One kind of piece in a tally, which has no zeros. */
export function countField(
  label: string,
  tally: Partial<Record<string, number>>,
  kind: string,
  most: number,
  picture: Picture,
): NumberField {
  const set = (value: number) => (value ? (tally[kind] = value) : delete tally[kind]);
  return { kind: "number", label, picture, least: 0, most, value: tally[kind] ?? 0, set };
}

export function switchField<Holder>(label: string, holder: Holder, key: KeyOf<Holder, boolean>): SwitchField {
  const values = holder as Record<typeof key, boolean>;
  return { kind: "switch", label, value: values[key], set: (value) => (values[key] = value) };
}

/** A pile that is filled from the cards that have no place yet. */
export function pileField(
  label: string,
  value: string[],
  among: string[],
  set: CardsField["set"],
): CardsField {
  return { kind: "cards", label, value, among, fromDeck: true, set };
}

/** Some of the cards of another pile. */
export function partField(
  label: string,
  value: string[],
  whole: string[],
  set: CardsField["set"],
): CardsField {
  return { kind: "cards", label, value, among: without(whole, value), fromDeck: false, set };
}

/**
 * A hand's named cards, unless `among` is null, and its unknown ones, unless it is the knower's own.
 * Naming a card uses up an unknown one.
 */
export function handFields(
  player: Position["players"][number],
  among: string[] | null,
  back: Picture,
  isOwn: boolean,
): Field[] {
  const unknown = player.hand_size - player.hand.length;
  const count: Field = {
    kind: "number",
    label: t("page-editor-unknown-cards"),
    picture: back,
    value: unknown,
    least: 0,
    most: MOST_UNKNOWN_CARDS,
    set: (value) => (player.hand_size = player.hand.length + value),
  };
  const name = (hand: string[]) => {
    player.hand_size = hand.length + (hand.length > player.hand.length ? Math.max(0, unknown - 1) : unknown);
    player.hand = hand;
  };
  if (!among) return [count];
  const cards = pileField(t("page-editor-hand"), player.hand, among, name);
  return isOwn ? [cards] : [cards, count];
}

/** The cards, less one copy for each of `taken`. */
export function without(cards: string[], taken: string[]): string[] {
  const rest = [...cards];
  for (const card of taken) if (rest.includes(card)) rest.splice(rest.indexOf(card), 1);
  return rest;
}

/** Those of the cards that `whole` has a copy for. */
export function within(cards: string[], whole: string[]): string[] {
  return without(cards, without(cards, whole));
}
