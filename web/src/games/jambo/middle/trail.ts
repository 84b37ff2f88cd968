// The events and cards of the turn that is being played, or that has just ended.
import type { JamboEvent } from "../types";

const CARD_EVENTS = ["keep", "buy", "sell", "build", "lay", "play", "use"];

export interface TrailCard {
  /** Null for a card that was kept unseen. */
  card: string | null;
  event: JamboEvent;
}

/** A frame, or all frames of a turn up to that one. */
export interface TurnSoFar {
  move: number;
  active: number;
  events: JamboEvent[];
}

/** Starts afresh after a jump, and with the first event of a new turn. */
export function extended(turn: TurnSoFar | null, frame: TurnSoFar): TurnSoFar {
  if (turn?.move === frame.move && turn.events.length) return turn;
  // Some picks cause no event. A turn's end always does, unless it was skipped.
  const follows = turn?.move === frame.move - 1 && (frame.events.length || turn.active === frame.active);
  const all = follows ? [...turn.events, ...frame.events] : frame.events;
  const latest = all.at(-1)?.move;
  const ended = all.findLast(({ code, move }) => code === "end" && move !== latest)?.move ?? -1;
  return { ...frame, events: all.filter(({ move }) => move > ended) };
}

/** A reaction's event is named after its card. */
export function cardsOf(turn: JamboEvent[], reactions: string[]): TrailCard[] {
  return turn
    .filter(
      ({ code }, place) =>
        [...CARD_EVENTS, ...reactions].includes(code) ||
        (code === "discard" && turn[place - 1]?.code === "look"),
    )
    .map((event) => ({
      event,
      card: reactions.includes(event.code) ? event.code : (event.card ?? null),
    }));
}
