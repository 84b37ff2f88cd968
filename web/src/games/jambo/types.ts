// The shapes of Jambo's view and guide, as the engine sends them.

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

export interface Prices {
  buy: number;
  sell: number;
}

export interface Lot extends Prices {
  fee: number;
  held: Wares;
  buyable: boolean;
  sellable: boolean;
}

/** One way to settle a choice: so many pieces, for so much gold, perhaps followed by `done`. */
export interface Batch {
  count: number;
  gold: number;
  done: boolean;
}

export interface JamboGuide {
  goal_gold: number;
  actions: number;
  spaces: number[];
  places: { large: number; small: number; utilities: number };
  sixth_space_fee: number;
  stand_price: number;
  end_bonus: number;
  end_closes: boolean;
  last_turn: boolean;
  prompt: string | null;
  prices: Record<string, Prices>;
  lots: Record<string, Lot>;
  refusals: Record<string, { code: string; values: Record<string, unknown> }>;
  ends_drawing: string[];
  batches: Batch[];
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
