// The shapes of Livingstone's view and events, as the engine sends them. Those of its guide are generated.
import type { LivingstoneGuide } from "../../api/schema";
import type { GameEvent, TableProps } from "../../table/contract";

export const GEMS = ["clear", "blue", "red"] as const;
export const STONES = [...GEMS, "rubble", "white"] as const;
export type Gem = (typeof GEMS)[number];
export type Stone = (typeof STONES)[number];
export type Stones = Partial<Record<Stone, number>>;

export interface Player {
  score: number;
  gems: Stones;
  last_die: number;
  passed: boolean;
  hand_size: number;
  money: number;
  hand?: string[];
  coins?: number;
  donated?: number;
}

export interface View {
  boat: number;
  boat_stays: boolean;
  starter: number;
  acted: boolean;
  must_act: boolean;
  dice: number[];
  players: Player[];
  tents: { column: number; row: number; seat: number }[];
  bag: Stones;
  aside: Stones;
  deck_size: number;
  discard: string[];
  boxed: string[];
  known: { chests: { least: number; most: number }[] };
  to_move: number | null;
  legal_moves: string[];
  result: { winners: number[]; scores: number[]; eliminated: number[] } | null;
}

export type Guide = LivingstoneGuide;

export interface LivingstoneEvent extends GameEvent {
  die?: number;
  card?: string;
  stones?: Stones;
  coins?: number;
  points?: number;
  column?: number;
  row?: number;
}

export type Props = TableProps<View, Guide>;
