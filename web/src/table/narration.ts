// Tells a game's events as the log and the screen reader do.
import { capitalised, cardName, eventText, lotText, t } from "../text/wording";
import type { GameEvent } from "./contract";

/** A game may ask for a reaction after many a move, and mostly none comes. */
export function worthTelling(event: GameEvent): boolean {
  return event.code !== "allow";
}

/** A function that words events. */
export function narrator(game: string, names: string[], me: number | null) {
  return (event: GameEvent): string => {
    const seat = event.seat ?? null;
    return eventText(game, event, seat === null ? "" : seat === me ? t("page-you") : names[seat]);
  };
}

/** Words, or a lot of wares, which is drawn where there are pictures. */
export interface Phrase {
  text: string;
  lot?: string;
}

export interface Line {
  event: GameEvent;
  phrases: Phrase[];
}

export interface Teller {
  game: string;
  names: string[];
  me: number | null;
  /** The moves that a bot made in a person's seat. */
  standInMoves: number[];
  /** My reactions that the clock passed for me. */
  missedReactions: number[];
}

/** The lines of the log for these events, which are those of whole moves. */
export function linesOf(events: GameEvent[], teller: Teller): Line[] {
  const { game, names, me } = teller;
  const tell = narrator(game, names, me);
  const [standIns, missed] = [new Set(teller.standInMoves), new Set(teller.missedReactions)];
  let mover: GameEvent["seat"];
  return events.flatMap((event, index) => {
    if (event.move !== events[index - 1]?.move) mover = event.seat;
    if (!worthTelling(event))
      return missed.has(event.move) ? [{ event, phrases: [{ text: t("page-log-missed") }] }] : [];
    // It is still the person who wins.
    const byBot = standIns.has(event.move) && event.seat === mover && event.code !== "win";
    const text =
      byBot && typeof mover === "number"
        ? eventText(
            game,
            event,
            capitalised(mover === me ? t("page-your-bot") : t("page-bot-of", { name: names[mover] })),
          )
        : tell(event);
    return [{ event, phrases: withLots(game, event, text) }];
  });
}

export function textOf({ phrases }: Line): string {
  return phrases.map(({ text }) => text).join("");
}

/** What a seat has not seen since that move of its own: all that followed it, with the move's own effects. */
export function eventsSince(events: GameEvent[], decision: number): GameEvent[] {
  return events.filter(
    ({ move }, index) =>
      move > decision || (move > 0 && move === decision && events[index - 1]?.move === move),
  );
}

function withLots(game: string, event: GameEvent, text: string): Phrase[] {
  const cards = [event.card, event.cards].flat().filter((card) => typeof card === "string");
  // The longest first, in case one name begins another.
  const lots = cards.filter((card) => card.includes("+")).sort((one, other) => other.length - one.length);
  let phrases: Phrase[] = [{ text }];
  for (const lot of new Set(lots)) {
    const drawn = { text: lotText(game, lot), lot };
    phrases = phrases.flatMap((phrase) =>
      phrase.lot
        ? [phrase]
        : phrase.text.split(cardName(game, lot)).flatMap((text, at) => (at ? [drawn, { text }] : [{ text }])),
    );
  }
  return phrases;
}
