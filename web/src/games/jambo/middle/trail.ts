// The story of the turn that is being played, or that has just ended.
import type { JamboEvent } from "../types";

const CARD_EVENTS = ["keep", "buy", "sell", "build", "lay", "play", "use", "guard", "rain-maker"];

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
export function extended(story: TurnSoFar | null, frame: TurnSoFar): TurnSoFar {
  if (story?.move === frame.move && story.events.length) return story;
  // Some picks cause no event. A turn's end always does, unless it was skipped.
  const follows = story?.move === frame.move - 1 && (frame.events.length || story.active === frame.active);
  const all = follows ? [...story.events, ...frame.events] : frame.events;
  const latest = all.at(-1)?.move;
  const ended = all.findLast(({ code, move }) => code === "end" && move !== latest)?.move ?? -1;
  return { ...frame, events: all.filter(({ move }) => move > ended) };
}

export function cardsOf(story: JamboEvent[]): TrailCard[] {
  return story
    .filter(
      ({ code }, place) =>
        CARD_EVENTS.includes(code) || (code === "discard" && story[place - 1]?.code === "look"),
    )
    .map((event) => ({
      event,
      card: ["guard", "rain-maker"].includes(event.code) ? event.code : (event.card ?? null),
    }));
}
