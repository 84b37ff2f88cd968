// Sizes a row of cards so that all of them show whole in a box.

export interface Fit {
  width: number;
  height: number;
  columns: number;
}

const NATURAL_SHAPE = 1.42;
const SLIMMEST_SHAPE = 1.75;
const NARROWEST = 36;

/** The number of rows that gives the widest cards. Past the narrowest, the rows outgrow the box. */
export function fitCards(
  count: number,
  box: { width: number; height: number },
  gap: { x: number; y: number },
  widest: number,
): Fit {
  const mostColumns = Math.max(1, Math.floor((box.width + gap.x) / (NARROWEST + gap.x)));
  let best: Fit = { width: NARROWEST, height: Math.floor(NARROWEST * NATURAL_SHAPE), columns: mostColumns };
  for (let rows = 1; rows <= count; rows++) {
    const columns = Math.ceil(count / rows);
    const headroom = (box.height - gap.y * (rows - 1)) / rows;
    const across = (box.width - gap.x * (columns - 1)) / columns;
    const upright = Math.min(widest, headroom / NATURAL_SHAPE);
    const width = Math.floor(Math.min(across, upright));
    if (width > best.width) {
      best = {
        width,
        height: Math.floor(Math.min(upright * NATURAL_SHAPE, width * SLIMMEST_SHAPE)),
        columns,
      };
    }
  }
  return best;
}
