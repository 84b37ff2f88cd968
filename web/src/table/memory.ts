// What this browser remembers of the tables with friends that it has lately been at.
import { recall, remember } from "../browser/storage";

const MOST_TABLES = 100;

export interface TableMemory {
  /** This browser had a seat there, so being a spectator means that it has lost it. */
  seated: boolean;
  /** A line of chat that is half typed. */
  draft: string;
  /** Set once the draft has been sent with no answer. It keeps the line from posting twice. */
  draftId: string | null;
  /** The chat's numbers up to which notices about seats, and about undoing, have been put away. */
  seatNoticesSeen: number;
  undoNoticesSeen: number;
  rematchAgreed: boolean;
}

const NOTHING: TableMemory = {
  seated: false,
  draft: "",
  draftId: null,
  seatNoticesSeen: 0,
  undoNoticesSeen: 0,
  rematchAgreed: false,
};

type Kept = Partial<TableMemory> & { id: string };

export function recallTable(id: string): TableMemory {
  return { ...NOTHING, ...recall<Kept[]>("tables", []).find((table) => table?.id === id) };
}

export function rememberTable(id: string, changes: Partial<TableMemory>): void {
  const others = recall<Kept[]>("tables", []).filter((table) => table?.id !== id);
  remember("tables", [...others, { ...recallTable(id), ...changes, id }].slice(-MOST_TABLES));
}
