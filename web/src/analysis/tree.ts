// A study's moves as the board shows them. A pass that a seat could not avoid is part of the move before it.
import type { StudyNode } from "../api/schema";

export interface Stop {
  node: StudyNode;
  /** The node after any passes that follow it, whose table is the one to show. */
  end: number;
  /** How many moves lead to it, its own included. */
  number: number;
  parent: Stop | null;
  children: Stop[];
}

/** One seat's moves in a row, up to a comment or a variation. */
export interface Row {
  stops: Stop[];
  /** How many variations it lies in. */
  depth: number;
  opensVariation: boolean;
}

export class Tree {
  readonly start: Stop;
  #stops = new Map<number, Stop>();

  /** Each node comes before its children. */
  constructor(nodes: StudyNode[]) {
    const children = new Map<number | null, number>();
    for (const { parent } of nodes) children.set(parent, (children.get(parent) ?? 0) + 1);
    const numbers = new Map<number | null, number>([[null, -1]]);
    for (const node of nodes) {
      const number = numbers.get(node.parent)! + 1;
      numbers.set(node.id, number);
      const parent = node.parent === null ? null : this.#stops.get(node.parent)!;
      const bare = node.forced && !node.chance.length && !node.comment && children.get(node.parent) === 1;
      const stop = parent && bare ? parent : { node, end: node.id, number, parent, children: [] };
      if (stop !== parent) parent?.children.push(stop);
      stop.end = node.id;
      this.#stops.set(node.id, stop);
    }
    this.start = this.#stops.get(nodes[0].id)!;
  }

  /** The start stands in for a node that is gone. */
  stop(id: number): Stop {
    return this.#stops.get(id) ?? this.start;
  }

  /** The whole tree in reading order: the variations on a move come just after it. */
  rows(): Row[] {
    const rows: Row[] = [];
    const waiting = this.start.children.slice(0, 1).map((stop) => ({ stop, depth: 0 }));
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const { stop, depth } = next;
      const [first, ...others] = stop.parent!.children;
      const row = rows.at(-1);
      const last = row?.stops.at(-1);
      const goesOn = stop === first && last === stop.parent && last!.node.seat === stop.node.seat;
      if (goesOn && !last!.node.comment) row!.stops.push(stop);
      else rows.push({ stops: [stop], depth, opensVariation: stop !== first });
      if (stop.children.length) waiting.push({ stop: stop.children[0], depth });
      if (stop === first) waiting.push(...others.reverse().map((stop) => ({ stop, depth: depth + 1 })));
    }
    return rows;
  }
}

export function endOfLine(stop: Stop): Stop {
  while (stop.children.length) stop = stop.children[0];
  return stop;
}

/** How many variations it lies in. */
export function depthOf(stop: Stop): number {
  let depth = 0;
  for (; stop.parent; stop = stop.parent) if (stop.parent.children[0] !== stop) depth += 1;
  return depth;
}

/** How many moves a cut would take, its own included. */
export function sizeOf(stop: Stop): number {
  const all = [stop];
  for (const each of all) all.push(...each.children);
  return all.length;
}

/** Where these moves lead, if the tree has them all. */
export function following(stop: Stop, moves: string[]): Stop | undefined {
  return moves.reduce<Stop | undefined>(
    (at, move) => at?.children.find(({ node }) => node.move === move),
    stop,
  );
}
