// Tells a game's events as the log and the screen reader do.
import { eventText, t } from "../text/wording";
import type { GameEvent } from "./contract";
import type { TableClient } from "./client.svelte";

/** Jambo asks for a reaction after every trade and animal, and mostly none comes. */
export function worthTelling(event: GameEvent): boolean {
  return event.code !== "allow";
}

/** A function that words events. */
export function narrator(game: string, names: TableClient["names"], me: number | null) {
  return (event: GameEvent): string => {
    const seat = event.seat ?? null;
    return eventText(game, event, seat === null ? "" : seat === me ? t("page-you") : names[seat]);
  };
}
