// Sizes rows of cards so that all of them show in a box, each wide enough for its name.

export interface Fit {
  width: number;
  height: number;
  columns: number;
}

/** Between cards. A card's tag stands in the gap above it. */
export const GAP = { x: 6, y: 10 };
export const NARROWEST = 48;
export const LOWEST = 34;
const WIDEST = 170;
/** Up to this width, a card gives up its upright shape before it gets narrower. */
const COMFORTABLE = 62;
const UPRIGHT = 1.42;
const SLIMMEST = 1.75;

function mostColumns(width: number): number {
  return Math.max(1, Math.floor((width + GAP.x) / (NARROWEST + GAP.x)));
}

function share(length: number, parts: number, gap: number): number {
  return (length - gap * (parts - 1)) / parts;
}

/** The height that a box needs to show all its cards, or as many of them as `mostRows` hold. */
export function leastHeight(count: number, width: number, mostRows: number): number {
  const rows = Math.min(mostRows, Math.ceil(count / mostColumns(width)));
  return rows ? rows * (LOWEST + GAP.y) - GAP.y : 0;
}

/** The number of rows that gives the largest cards. If none will do, the box cuts a row in half, and scrolls. */
export function fitCards(count: number, box: { width: number; height: number }): Fit {
  let best: Fit | null = null;
  for (let rows = 1; rows <= count; rows++) {
    const columns = Math.ceil(count / rows);
    const headroom = share(box.height, rows, GAP.y);
    const wanted = Math.min(WIDEST, Math.max(COMFORTABLE, headroom / UPRIGHT));
    const width = Math.floor(Math.min(wanted, share(box.width, columns, GAP.x)));
    const height = Math.floor(Math.min(headroom, wanted * UPRIGHT, width * SLIMMEST));
    if (width < NARROWEST || height < LOWEST) continue;
    if (!best || width * height > best.width * best.height) best = { width, height, columns };
  }
  if (best) return best;

  const columns = mostColumns(box.width);
  const rowsInSight = Math.max(1, Math.floor(box.height / (LOWEST + GAP.y) - 0.5)) + 0.5;
  return {
    width: Math.max(NARROWEST, Math.floor(Math.min(COMFORTABLE, share(box.width, columns, GAP.x)))),
    height: Math.max(LOWEST, Math.floor(box.height / rowsInSight - GAP.y)),
    columns,
  };
}
