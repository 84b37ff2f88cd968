// Whether to take a player to a tournament's table.
import type { MyTournament } from "../../api/schema";

export interface Place {
  /** The table that is shown. */
  table: string | null;
  /** Whether the player has a game to play there. */
  playing: boolean;
  /** The address under /club. */
  club: string[] | null;
}

/** For a table that the player has not been to yet. */
export function reception(mine: MyTournament, place: Place): "go" | "offer" | "nothing" {
  const [section, id, view] = place.club ?? [];
  if (!mine.table || mine.table === place.table || view === "projector") return "nothing";
  // A game over days waits in the list at home, so only someone who is watching for it is taken there.
  if (!mine.live) return section === "tournaments" && id === mine.id ? "go" : "nothing";
  return place.playing ? "offer" : "go";
}
