// What a game's `editing.ts` gives the position editor: the forms that change a position.
import type { Component } from "svelte";

/** A position as `karibu.from_position` takes it. Cards beyond a player's `hand`, up to `hand_size`, are unknown. */
export interface Position {
  game: string;
  active: number;
  players: { hand: string[]; hand_size: number }[];
}

/** What the forms depend on, besides the position. */
export interface Setting<Guide = unknown> {
  names: string[];
  /** The seat at the near edge of the table. */
  near: number;
  /** If the position is only what one seat knows, that seat. */
  knower: number | null;
  guide: Guide;
  /** Every value that is in force. */
  rules: Record<string, unknown>;
  /** The cards of this deck that the position has not placed yet, each once. */
  unplaced: string[];
  /** For what a form remembers that is no part of the position. */
  memory: Record<string, number>;
}

/** A name in `art/`, or a component. */
export type Picture = string | { Drawing: Component<never>; props: object };

interface Labelled {
  label: string;
  picture?: Picture;
}

export interface NumberField extends Labelled {
  kind: "number";
  value: number;
  least: number;
  most: number;
  set(value: number): void;
}

export interface ChoiceField extends Labelled {
  kind: "choice";
  /** A place in `options`. */
  value: number;
  options: string[];
  set(value: number): void;
}

export interface SwitchField extends Labelled {
  kind: "switch";
  value: boolean;
  set(value: boolean): void;
}

export interface CardsField extends Labelled {
  kind: "cards";
  value: string[];
  /** The cards that may be added. */
  among: string[];
  /** They come from the unplaced cards, so the picker counts how many are left. */
  fromDeck: boolean;
  set(value: string[]): void;
}

export type Field = NumberField | ChoiceField | SwitchField | CardsField;

/** One form. A touch on an element of the table whose `data-spot` is `spot` opens it. */
export interface Sheet {
  spot: string;
  title: string;
  fields: Field[];
}

/** A field's `set` changes the position that its sheet was made from. */
export interface Editing<Draft extends Position = Position, View = unknown, Guide = unknown> {
  /** A position to edit, from a whole position or from a view. What nobody knows of the deck is left out. */
  draftOf(start: object): Draft;
  sheets(draft: Draft, setting: Setting<Guide>): Sheet[];
  /** The change that a touch on this spot makes by itself, if it opens no sheet. */
  shortcut?(draft: Draft, spot: string): (() => void) | null;
  /** After each change, brings along the values that hang on others. */
  settle(draft: Draft, knower: number | null): void;
  /** Every card that the position names. */
  placed(draft: Draft): string[];
  /** The engine's view of the position, with the unknown cards that it dealt turned face down again. */
  shown(view: View, draft: Draft): View;
}
