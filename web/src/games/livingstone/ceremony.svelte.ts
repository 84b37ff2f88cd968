// Shows a frame's scoring one event at a time. The view already holds the outcome, so this says what to hold back.
import { untrack } from "svelte";
import { sum } from "./counting";
import type { Props, RiverEvent } from "./types";

/** How long each event stays in the light, in units of the pace. */
const BEATS: Partial<Record<string, number>> = {
  "round-over": 1,
  "score-tent": 1.3,
  "score-row": 1.3,
  "score-gems": 0.8,
  "score-cards": 0.8,
  "open-chest": 2.4,
};

export class Ceremony {
  #steps: RiverEvent[] = $state.raw([]);
  #shown = $state(0);
  #stop = () => {};

  readonly current: RiverEvent | undefined = $derived(this.#steps[this.#shown]);
  readonly running = $derived(this.current !== undefined);
  readonly #waiting = $derived(this.#steps.slice(this.#shown + 1));
  /** The column that is being scored, where the boat waits until that is done. */
  readonly column = $derived(this.running ? this.#steps[0].column : undefined);
  readonly inColumn = $derived(this.current?.column !== undefined);
  readonly scoredTents = $derived(
    this.#steps.slice(0, this.#shown + 1).filter((step) => step.code === "score-tent"),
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
    const steps = this.#waiting.filter((step) => step.seat === seat && (!code || step.code === code));
    return sum(steps.map((step) => step.points ?? 0));
  }

  keepsChestShut(seat: number): boolean {
    return this.#waiting.some((step) => step.code === "open-chest" && step.seat === seat);
  }

  skip(): void {
    this.#shown = this.#steps.length;
    this.#stop();
  }

  #begin({ events, pace, beginHold }: Props): void {
    const steps = events.filter((event) => event.code in BEATS);
    this.#steps = steps;
    this.#shown = pace ? 0 : steps.length;
    if (!pace || !steps.length) return;

    const release = beginHold();
    let timer: ReturnType<typeof setTimeout>;
    const show = (step: number) => {
      this.#shown = step;
      // The last wait lets the boat move and the dice roll.
      if (step === steps.length) timer = setTimeout(() => this.#stop(), pace);
      else timer = setTimeout(() => show(step + 1), pace * (BEATS[steps[step].code] ?? 1));
    };
    this.#stop = () => {
      this.#stop = () => {};
      clearTimeout(timer);
      release();
    };
    show(0);
  }
}
