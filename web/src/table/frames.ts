// The game as it stood after each move. Those that were not pushed are fetched when they are wanted.
import type { Frame, History, TableState } from "../api/schema";

const FETCHED_TOGETHER = 40;

export type FetchHistory = (start: number, count: number) => Promise<History>;

export class Frames {
  #known = new Map<number, Frame>();

  constructor(private readonly fetchHistory: FetchHistory) {}

  add(frames: Frame[]): void {
    for (const frame of frames) this.#known.set(frame.move_count, frame);
  }

  forget(): void {
    this.#known = new Map();
  }

  peek(number: number): Frame | undefined {
    return this.#known.get(number);
  }

  /** Undefined if the game was cut back meanwhile. */
  async get(number: number): Promise<Frame | undefined> {
    const known = this.#known;
    // An answer can be cut short, so the second request starts at the frame itself.
    for (const start of [Math.max(0, number - FETCHED_TOGETHER / 2), number]) {
      if (known.has(number)) break;
      const { frames } = await this.fetchHistory(start, FETCHED_TOGETHER);
      for (const frame of frames) known.set(frame.move_count, frame);
    }
    return this.#known.get(number);
  }
}

/** The latest frame, as far as the table itself tells it. */
export function frameOf({ move_count, view, guide }: TableState): Frame {
  return { move_count, view, guide, mover: null, events: [], move: null, position: null };
}
