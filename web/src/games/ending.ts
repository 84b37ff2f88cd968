// How a game ended, as its final board tells it.
import type { Outcome } from "../api/schema";
import type { TableProps } from "../table/contract";
import { joined } from "../text/wording";

export interface Ending extends Outcome {
  resigned: number[];
  /** These are not among `resigned`. */
  outOfTime?: number[];
}

export type Reader = Pick<TableProps, "names" | "seat" | "me">;
type Finished = Pick<
  TableProps<{ result: { winners: number[] } | null }>,
  "view" | "outcome" | "resigned" | "outOfTime"
>;

/** The table's outcome overrules the game's own result. A lesson or a review has a result and no table. */
export function endingOf({ view, outcome, resigned = [], outOfTime }: Finished): Ending | null {
  if (outcome)
    return { ...outcome, resigned: resigned.filter((seat) => !outOfTime?.includes(seat)), outOfTime };
  return view.result && { reason: "played", winners: view.result.winners, resigned };
}

/** The values of a message about several players. The reader comes first, and `who` lets a verb agree. */
export function playersIn(seats: number[], { names, seat: viewer, me = viewer }: Reader) {
  const others = seats.filter((seat) => seat !== me);
  const ordered = [...seats.filter((seat) => seat === me), ...others];
  const [one, several] =
    others.length < seats.length ? ["reader", "reader-and-others"] : ["another", "others"];
  return { players: joined(ordered.map((seat) => names[seat])), who: seats.length > 1 ? several : one };
}
