// One go at a lesson or a puzzle: it sends my moves, and plays out the frames that come back.
import { tick } from "svelte";
import { prefersReducedMotion } from "svelte/motion";
import { Refusal, request } from "../api/request";
import type { Practice, PracticeFrame, Reason } from "../api/schema";
import { recall, remember } from "../browser/storage";
import { firstStep } from "../coach/lines";
import { reported } from "../controls/toasts.svelte";
import { PACES, preferences } from "../settings/preferences.svelte";
import { soundEvents } from "../settings/sounds";
import type { Coaching, GameEvent } from "../table/contract";
import { worthTelling } from "../table/narration";

/** How long a frame stays before a rival's move, in units of the pace. A learner needs longer than a player. */
const DWELL = 2.5;

interface Place {
  scene: number;
  moves: string[];
  helped: boolean;
}

const BEGINNING: Place = { scene: 0, moves: [], helped: false };

export class Exercise {
  /** What goes with the frame at rest. It follows the server's answer once that has been played out. */
  practice = $state.raw<Practice | null>(null);
  frame = $state.raw<PracticeFrame | null>(null);
  /** What has happened since my last move was sent. */
  news = $state.raw<GameEvent[]>([]);
  mistake = $state.raw<Reason | null>(null);
  failure = $state.raw<Refusal | null>(null);
  scene = $state(0);
  /** Rises when the table is laid afresh. */
  layout = $state(0);
  busy = $state(true);
  pointing = $state(false);
  helped = $state(false);
  #flowed = $state(false);
  #holds: Promise<void>[] = [];
  #run = 0;

  /** `address` is that of the API. A puzzle has no scenes. `token` opens the table that a mistake was made at. */
  constructor(
    private readonly address: string,
    private readonly scenes: number,
    private readonly token: string | null = null,
  ) {}

  get pace(): number {
    return this.#flowed && !prefersReducedMotion.current ? PACES[preferences.speed] : 0;
  }

  get interactive(): boolean {
    return !this.busy && !this.practice?.done;
  }

  get finished(): boolean {
    return !!this.practice?.done && this.scene + 1 >= this.scenes;
  }

  /** The moves to light: all that the table's next button takes, or else each that would do. */
  suggested(coaching: Coaching): string[] {
    const practice = this.practice;
    if (!practice || !this.interactive || (practice.quiz && !this.pointing)) return [];
    const step = firstStep(practice.line, coaching);
    return step.length > 1 ? step : practice.suggested;
  }

  /** A reload goes on from where it was. */
  async resume(): Promise<void> {
    const place = { ...BEGINNING, ...recall(this.address, {}, "sessionStorage") };
    await this.#open(place);
    // The lesson may have changed with a new release.
    if (this.failure?.status && (place.scene || place.moves.length)) await this.#open(BEGINNING);
  }

  /** Starting again forgets no help, unless the exercise was finished. */
  begin(scene: number): Promise<void> {
    return this.#open({ scene, moves: [], helped: this.helped && !this.finished });
  }

  point(): void {
    this.pointing = this.helped = true;
    this.#save();
  }

  leave(): void {
    this.#run += 1;
  }

  readonly play = async (...moves: string[]): Promise<void> => {
    if (!this.interactive) return;
    const run = this.#run;
    this.busy = true;
    const answer = await reported(
      this.#ask(this.scene, [...this.practice!.played, ...moves], this.frame!.move_count + 1, moves.length),
    );
    if (run !== this.#run) return;
    if (!answer) return void (this.busy = false);
    this.mistake = null;
    if (answer.frames.length) this.news = [];
    await this.#playOut(answer, run);
  };

  readonly beginHold = (): (() => void) => {
    let release!: () => void;
    this.#holds.push(new Promise((resolve) => (release = resolve)));
    return release;
  };

  async #open({ scene, moves, helped }: Place): Promise<void> {
    const run = ++this.#run;
    this.busy = true;
    let answer: Practice;
    try {
      answer = await this.#ask(scene, moves, 0);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.failure = error;
      return;
    }
    if (run !== this.#run) return;
    const [first, ...later] = moves.length ? answer.frames.slice(-1) : answer.frames;
    this.failure = this.mistake = null;
    this.pointing = this.#flowed = false;
    this.scene = scene;
    this.helped = helped;
    this.practice = answer;
    this.frame = first;
    this.news = [];
    this.#holds = [];
    this.layout += 1;
    await this.#playOut({ ...answer, frames: later }, run);
  }

  async #playOut(answer: Practice, run: number): Promise<void> {
    for (const frame of answer.frames) {
      const events = frame.events as GameEvent[];
      const told = events.filter(worthTelling);
      if (frame.mover !== answer.seat && told.length) await pause(DWELL * PACES[preferences.speed]);
      if (run !== this.#run) return;
      this.#flowed = true;
      this.frame = frame;
      this.news = [...this.news, ...told];
      soundEvents(events);
      // The table must draw this frame, and have its chance to hold it, before the next.
      await tick();
      await Promise.all(this.#holds.splice(0));
    }
    if (run !== this.#run) return;
    // A lesson that has begun to point goes on to the end of the step. A puzzle points at one button.
    const movedOn = this.scenes ? answer.step !== this.practice?.step : answer.frames.length > 0;
    if (movedOn) this.pointing = false;
    this.practice = answer;
    this.mistake = answer.mistake;
    if (answer.mistake && !answer.forgiven) this.helped = true;
    this.busy = false;
    this.#save();
  }

  #save(): void {
    const place: Place = { scene: this.scene, moves: this.practice!.played, helped: this.helped };
    remember(this.address, this.finished ? BEGINNING : place, "sessionStorage");
  }

  #ask(scene: number, moves: string[], since: number, together = 1): Promise<Practice> {
    return request<Practice>("POST", this.address, {
      token: this.token,
      body: { moves, since, together, ...(this.scenes > 0 && { scene }) },
    });
  }
}

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
