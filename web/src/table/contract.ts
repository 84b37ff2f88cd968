// What the frame gives a game's table, and what a game's folder gives the page.
import type { Component, Snippet } from "svelte";
import type { Outcome } from "../api/schema";
import type { GameEvent } from "../text/wording";

export type { GameEvent };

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
  /** The position editor shows the table, so nothing is asked of anyone. */
  editing?: boolean;
  names: string[];
  /** Whose view it is; null for a spectator. */
  seat: number | null;
  /** The seat that is "you". Null on a shared device, where everyone goes by name. If not given, `seat`. */
  me?: number | null;
  /** How the table's game ended, at its last frame. It overrules `view.result`, which knows of no resigning. */
  outcome?: Outcome | null;
  /** The seats that have resigned, with those that ran out of time. */
  resigned?: number[];
  outOfTime?: number[];
  /** A bot is playing `seat` for its person, so no turn is theirs. */
  standIn?: boolean;
  /** The moves that a bot made in a person's seat. */
  standInMoves?: number[];
  /** This is the latest frame, the seat is to move, and no move is on its way. */
  interactive: boolean;
  /**
   * Makes one step: all the moves that one button confirms. They are made all or not at all, and are taken back
   * together. It resolves once the server has answered, and never rejects: the frame reports a refusal.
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
export interface Coaching<View = unknown, Guide = unknown> {
  /** Whether the table takes both moves with one button, as it does several wares. */
  madeTogether(first: string, next: string): boolean;
  /** The card that an event shows at work. */
  cardActingIn(event: GameEvent, guide: Guide): string | null;
  /** The cards that the seat to move must understand, given its view. */
  cardsToWeigh(view: View): { card: string; why: "usable" | "at-stake" | "held" }[];
  /** Cards that work alike have the same topic. */
  topicOf(card: string): string;
  /** The ids of the rule book's paragraphs that hold for this card among others. */
  generalRules(card: string, guide: Guide): string[];
}

/** A game's `manifest.ts`: the little that the page knows of it before it is loaded. */
export interface GameManifest {
  /** Gives a `GameModule`, whose views and guides are the game's own. */
  load(): Promise<object>;
  /** Gives the game's `editing.ts`, whose `editing` is an `Editing`. */
  loadEditing(): Promise<{ editing: object }>;
  /** The picture that stands for the game's puzzles, by its name in `art/`. */
  emblem: string;
  /** The pictures beside the entry `name` of the rules' table `key`, by their names in `art/`. */
  picturesOfValue(key: string, name: string): string[];
}

/** A game's `index.ts`. */
export interface GameModule<View = unknown, Guide = unknown> {
  /** Fills the frame's stage, which is a size container named `stage`. */
  Table: Component<TableProps<View, Guide>>;
  /** Every card, for look-up. `rules` are the values in force, and `guide` is that of a standard opening. */
  CardList: Component<{ rules: Record<string, unknown>; guide: Guide }>;
  /** One card, as wide as its box. */
  CardPortrait: Component<{ card: string; guide: Guide }>;
  /** A die's face, as large as `--die`, in a game that has dice. */
  Die?: Component<{ face: number }>;
  coaching: Coaching<View, Guide>;
}
