// What every part of the table may read: the frame that is shown, and how it is shown.
import { createContext } from "svelte";
import type { TableProps } from "../../table/contract";
import type { JamboGuide, JamboView } from "./types";
import type { CardFacts } from "./cards/words";

export type JamboProps = TableProps<JamboView, JamboGuide>;

export const [getScene, setScene] = createContext<JamboProps>();

/** Cards in my hand show this turn's prices; all others, their printed ones. */
export function factsOf({ view, guide }: JamboProps, inHand = false): CardFacts {
  return {
    families: guide.families,
    wares_of: guide.wares_of,
    prices: inHand ? { ...guide.prices, ...guide.lots } : guide.prices,
    held: view.seat === null ? null : view.players[view.seat].wares,
  };
}

/** Nothing is asked of anyone: the frame is an old one, or the game is over. */
export function isPast({ lookingBack, hands }: JamboProps): boolean {
  return lookingBack || hands !== null;
}

/** Whether the viewer is to be told "your turn" in that seat's turn. */
export function isMine({ view, standIn }: JamboProps, seat: number | null): boolean {
  return seat !== null && seat === view.seat && !standIn;
}

/** The cards of a hand that the viewer may see. */
export function seenHand({ view, hands }: JamboProps, seat: number): string[] {
  return view.players[seat].hand ?? hands?.[seat] ?? view.known.hands[seat];
}
