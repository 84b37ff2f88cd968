// Shows a frame's scoring one event at a time. The view already holds the new scores, so this says what to hold back.
import { untrack } from "svelte";
import { sum } from "./counting";
import type { Props, LivingstoneEvent } from "./types";

/** How long each event stays in the light, in units of the pace. */
const BEATS: Partial<Record<string, number>> = {
  "round-over": 1,
  "score-tent": 1.3,
  "score-row": 1.3,
  "score-gems": 0.8,
  "score-cards": 0.8,
  "open-chest": 2.4,
  "score-favour": 1.3,
};

export class Scoring {
  #scored: LivingstoneEvent[] = $state.raw([]);
  #shown = $state(0);
  #stop = () => {};

  readonly current: LivingstoneEvent | undefined = $derived(this.#scored[this.#shown]);
  readonly running = $derived(this.current !== undefined);
  readonly #waiting = $derived(this.#scored.slice(this.#shown + 1));
  /** The column that is being scored, where the boat waits until that is done. */
  readonly column = $derived(this.running ? this.#scored[0].column : undefined);
  readonly inColumn = $derived(this.current?.column !== undefined);
  readonly scoredTents = $derived(
    this.#scored.slice(0, this.#shown + 1).filter((event) => event.code === "score-tent"),
  );

  constructor(props: Props) {
    const scoringMove = $derived(props.events.find((event) => event.code === "round-over")?.move);
    $effect.pre(() => {
      void scoringMove;
      untrack(() => this.#begin(props));
      return () => this.#stop();
    });
  }

  /** A seat's points that are still to be shown: all of them, or those of one kind of event. */
  pointsToCome(seat: number, code?: string): number {
    const scored = this.#waiting.filter((event) => event.seat === seat && (!code || event.code === code));
    return sum(scored.map((event) => event.points ?? 0));
  }

  keepsChestShut(seat: number): boolean {
    return this.#waiting.some((event) => event.code === "open-chest" && event.seat === seat);
  }

  skip(): void {
    this.#shown = this.#scored.length;
    this.#stop();
  }

  #begin({ events, pace, beginHold }: Props): void {
    const scored = events.filter((event) => event.code in BEATS);
    this.#scored = scored;
    this.#shown = pace ? 0 : scored.length;
    if (!pace || !scored.length) return;

    const release = beginHold();
    let timer: ReturnType<typeof setTimeout>;
    const show = (place: number) => {
      this.#shown = place;
      // The last wait lets the boat move and the dice roll.
      if (place === scored.length) timer = setTimeout(() => this.#stop(), pace);
      else timer = setTimeout(() => show(place + 1), pace * (BEATS[scored[place].code] ?? 1));
    };
    this.#stop = () => {
      this.#stop = () => {};
      clearTimeout(timer);
      release();
    };
    show(0);
  }
}
