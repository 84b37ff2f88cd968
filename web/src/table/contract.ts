// What the frame gives a game's table, and what a game's folder exports from its index.ts.
import type { Component, Snippet } from "svelte";

export interface GameEvent {
  code: string;
  /** The number of the move that caused it. */
  move: number;
  seat?: number | null;
  [value: string]: unknown;
}

export interface TableProps<View = unknown, Guide = unknown> {
  /** The game as it is shown now: one frame at a time while moves are played out. */
  view: View;
  guide: Guide;
  /** The events that led to this frame. Empty after a reload or an undo, unless the game is over. */
  events: GameEvent[];
  /** How many moves had been made at this frame. */
  move: number;
  /** The player is stepping through earlier moves. */
  lookingBack: boolean;
  names: string[];
  /** Whose view it is; null for a spectator. */
  seat: number | null;
  /** This is the latest frame, the seat is to move, and no move is on its way. */
  interactive: boolean;
  /**
   * Sends moves in order, and resolves once the last is shown. It never rejects: the frame reports a refusal and
   * drops the rest.
   */
  play: (...moves: string[]) => Promise<void>;
  /** Moves that a coach points at. While they are legal, their pieces and controls have `data-suggested`. */
  suggested?: string[];
  /** Takes back my last step, while that is free. */
  takeBack: (() => void) | null;
  /** Milliseconds for one animation; 0 for none. */
  pace: number;
  /** Every seat's hand, once the game is over. */
  hands: string[][] | null;
  /** Delays the next frame until the function that it returns is called. Skipping overrides it. */
  beginHold: () => () => void;
  /** Whether a seat's player is connected, or thinking: about 16 px, to stand beside a name. */
  seatBadge: Snippet<[number]>;
  /** A reaction's countdown and its "wait" button. Mostly empty. */
  promptExtra: Snippet;
  /** Buttons for a rematch and the like. */
  afterGame: Snippet;
}

/** How the coach reads a game's moves and cards. */
export interface Coaching<View = unknown> {
  /** Whether the table takes both moves with one button, as it does several wares. */
  madeTogether(first: string, next: string): boolean;
  /** The card that an event shows at work. */
  cardActingIn(event: GameEvent): string | null;
  /** The cards that the seat to move must understand, given its view. */
  cardsToWeigh(view: View): { card: string; why: "usable" | "at-stake" | "held" }[];
  /** Cards that work alike have the same topic. */
  topicOf(card: string): string;
  /** The ids of the rule book's paragraphs that hold for this card among others. */
  generalRules(card: string): string[];
}

export interface GameModule<View = unknown, Guide = unknown> {
  /** Fills the frame's stage, which is a size container named `stage`. */
  Table: Component<TableProps<View, Guide>>;
  /** Every card, for look-up. `rules` are the values in force. */
  CardList: Component<{ rules: Record<string, unknown> }>;
  /** One card, as wide as its box. */
  CardPortrait: Component<{ card: string; guide: Guide }>;
  coaching: Coaching<View>;
}
