// Tables for unit tests, with only what the page's logic reads.
import type { Frame, SeatState, TableState } from "../api/schema";

export function person(name: string | null, more: Partial<SeatState> = {}): SeatState {
  return { kind: "person", name, bot: null, mine: false, resigned: false, ...more } as SeatState;
}

export const me = (name: string | null = null, more = {}) => person(name, { mine: true, ...more });
export const bot = (level = "novice") => person(null, { kind: "bot", bot: level });

export function frame(move_count: number): Frame {
  const events = [{ code: "draw", move: move_count }];
  return { move_count, mover: 0, events, view: { to_move: 0 }, guide: {}, move: null, position: null };
}

/** A running game of mine against a bot, after that many moves. */
export function table(move_count: number, more: Partial<TableState> = {}): TableState {
  return {
    game: "jambo",
    status: "playing",
    seats: [me(), bot()],
    seat: 0,
    to_move: 0,
    my_turn: true,
    move_count,
    version: move_count,
    last_decision: move_count,
    frames: Array.from({ length: move_count }, (_, before) => frame(before + 1)),
    view: { to_move: 0 },
    outcome: null,
    undo: null,
    undo_request: null,
    assisted: false,
    ...more,
  } as TableState;
}
