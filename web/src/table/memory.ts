// What this browser remembers of the tables with friends that it has lately been at.
import { recall, remember } from "../browser/storage";

const MOST_TABLES = 100;

export interface TableMemory {
  /** This browser had a seat there, so being a spectator means that it has lost it. */
  seated: boolean;
  /** A line of chat that is half typed. */
  draft: string;
  /** A line that was sent with no answer, and the id that keeps it from posting twice. */
  unanswered: { id: string; text: string } | null;
  /** The chat's numbers up to which notices about seats, and about undoing, have been put away. */
  seatNoticesSeen: number;
  undoNoticesSeen: number;
  declineOfferSeen: boolean;
}

const NOTHING: TableMemory = {
  seated: false,
  draft: "",
  unanswered: null,
  seatNoticesSeen: 0,
  undoNoticesSeen: 0,
  declineOfferSeen: false,
};

type Kept = Partial<TableMemory> & { id: string };

export function recallTable(id: string): TableMemory {
  return { ...NOTHING, ...recall<Kept[]>("tables", []).find((table) => table?.id === id) };
}

export function rememberTable(id: string, changes: Partial<TableMemory>): void {
  const others = recall<Kept[]>("tables", []).filter((table) => table?.id !== id);
  remember("tables", [...others, { ...recallTable(id), ...changes, id }].slice(-MOST_TABLES));
}
