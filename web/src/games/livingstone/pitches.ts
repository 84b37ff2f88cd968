// Reads the ways to pitch a tent out of the legal moves.
export interface Pitch {
  move: string;
  row: number;
  spendsAnyRow: boolean;
  spendsFreeTent: boolean;
}

const TENT_MOVE = /^tent (\d)(?: row (\d))?( free)?$/;

export function pitchesWith(die: number | null, legalMoves: string[]): Pitch[] {
  return legalMoves.flatMap((move) => {
    const [, face, row, free] = TENT_MOVE.exec(move) ?? [];
    if (Number(face) !== die) return [];
    return [{ move, row: Number(row ?? face), spendsAnyRow: !!row, spendsFreeTent: !!free }];
  });
}
