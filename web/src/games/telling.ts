// Words events on a board just as the log does.
import type { GameEvent, TableProps } from "../table/contract";
import { linesOf, textOf } from "../table/narration";

type Reader = Pick<TableProps, "names" | "seat" | "me" | "standInMoves">;

/** The sentence of each event that the log tells. `events` are those of whole moves. */
export function sentencesOf(game: string, events: object[], reader: Reader): Map<object, string> {
  const { names, seat, me = seat, standInMoves = [] } = reader;
  const lines = linesOf(events as GameEvent[], { game, names, me, standInMoves, missedReactions: [] });
  return new Map(lines.map((line) => [line.event, textOf(line)]));
}
