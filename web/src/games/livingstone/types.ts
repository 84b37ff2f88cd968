// What the engine sends: see karibu/livingstone/view.py, guide.py and events.py.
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

export interface DieOdds {
  ends_round: boolean;
  stones: number;
  mean_coins: number;
  gem_chance: number;
  white_chance: number;
}

export interface Guide {
  tent_prices: number[];
  row_bonuses: number[];
  gem_prices: Record<Gem, number>;
  tents_left: number[];
  in_round: boolean[];
  /** By row, then by seat. */
  majorities: number[][];
  last_round: boolean;
  dice: Record<number, DieOdds>;
  refusals: Partial<Record<string, { code: string; values: object }>>;
  gem_points: number[];
  card_points: Record<string, number>;
  collapse_chance: number;
  sites: Partial<Record<number, { points: number; bonus: number }>>;
  card_gains: Partial<Record<string, { coins: number; points: number }>>;
  /** How my chest stands, allowing for rivals who give all that they have. */
  queen_with_purses: "out" | "unsure" | "safe" | null;
}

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
