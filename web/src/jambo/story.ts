// The story of the turn that is being played, or that has just ended.
import type { JamboEvent } from "./types";

const CARD_EVENTS = ["keep", "buy", "sell", "build", "lay", "play", "use", "guard", "rain-maker"];

export interface TrailCard {
  /** Null for a card that was kept unseen. */
  card: string | null;
  event: JamboEvent;
}

/** Starts afresh after a jump, and with the first event of a new turn. */
export function extended(story: JamboEvent[], events: JamboEvent[]): JamboEvent[] {
  if (!events.length) return [];
  const last = story.at(-1)?.move;
  if (last === events.at(-1)?.move) return story;
  const all = last === events[0].move - 1 ? [...story, ...events] : events;
  const latest = all.at(-1)?.move;
  const ended = all.findLast(({ code, move }) => code === "end" && move !== latest)?.move ?? -1;
  return all.filter(({ move }) => move > ended);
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
