// The shapes of Jambo's view and events, as the engine sends them. Those of its guide are generated.
import type { JamboGuide } from "../../api/schema";

export type { JamboGuide };

export type Wares = Record<string, number>;

export interface Player {
  gold: number;
  wares: Wares;
  stands: number;
  utilities: string[];
  used: string[];
  hand_size: number;
  hand?: string[];
}

export interface Pending {
  step: string;
  seat: number;
  card: string | null;
  bid?: number;
  amount?: number;
  wares?: Wares;
  ware?: string;
  cards?: string[];
  cards_size?: number;
  pool?: string[];
  used?: string[];
  borrowed?: string;
}

export interface JamboView {
  over: boolean;
  active: number;
  actions: number;
  phase: "start" | "draw" | "play";
  wise_men: number;
  closer: number | null;
  players: [Player, Player];
  discard: string[];
  deck_size: number;
  supply: Wares;
  pending: Pending | null;
  known: { hands: string[][]; deck: string[] };
  seat: number | null;
  to_move: number | null;
  legal_moves: string[];
  result: { winners: number[]; scores: number[] } | null;
}

export interface Frame {
  view: JamboView;
  guide: JamboGuide;
}

export interface JamboEvent {
  code: string;
  move: number;
  seat: number | null;
  card?: string;
  cards?: string[];
  count?: number;
  ware?: string;
  given?: string;
  wares?: Wares;
  gold?: number;
  price?: number;
  fee?: number;
  bonus?: number;
}
