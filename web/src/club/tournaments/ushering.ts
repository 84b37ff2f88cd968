// Whether to take a player to a tournament's table, or to say why there is none.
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

export interface News {
  kind: "bye" | "no-show";
  /** Tells it from the same news of another round. */
  key: string;
  mine: MyTournament;
}

/** Why no table has come for the player, who would otherwise wait in vain. */
export function newsOf(mine: MyTournament, place: Place): News | null {
  const [section, id, view] = place.club ?? [];
  // The tournament's own page says both.
  if (view === "projector" || (section === "tournaments" && id === mine.id)) return null;
  if (mine.missed_table) return { kind: "no-show", key: mine.missed_table, mine };
  return mine.bye && !place.playing ? { kind: "bye", key: `${mine.id} ${mine.round}`, mine } : null;
}
