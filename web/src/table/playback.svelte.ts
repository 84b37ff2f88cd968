// Decides which frame is shown: it plays new moves out one after another, and steps through old ones.
import { flushSync } from "svelte";
import type { Frame, TableState } from "../api/schema";
import { reported } from "../controls/toasts.svelte";
import { frameOf, Frames, type FetchHistory } from "./frames";

/** Further behind than this, as after sleep, the page jumps ahead and offers a replay. */
const MOST_BEHIND = 40;
const SLIGHT_EVENTS = ["allow", "end"];

export class Playback {
  shown = $state.raw<Frame | null>(null);
  /** Whether `shown` came straight after the frame before it. */
  flowed = $state(false);
  /** False while the player is stepping through the game. */
  following = $state(true);
  /** Set when moves since the seat's last decision were never shown. */
  missed = $state(false);
  latest = $state(0);
  holding = $state(false);
  /** The game is over, and its last frame has been shown. Until then nothing may give the end away. */
  ended = $state(false);

  #state: TableState | null = null;
  #frames: Frames;
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- `holding` is its reactive face
  #holds = new Set<object>();
  #shownAt = 0;
  /** The frame that stepping is on its way to. */
  #target = 0;
  /** Frames up to this one are my own moves, which never wait. */
  #promptUntil = 0;
  /** Rises whenever a wait or a fetch that is under way has been overtaken. */
  #attempt = 0;
  #jumping = false;
  #watched = false;
  #timer: number | undefined;

  constructor(
    fetchHistory: FetchHistory,
    private readonly pace: () => number,
  ) {
    this.#frames = new Frames(fetchHistory);
  }

  get at(): number {
    return this.shown?.move_count ?? 0;
  }

  get caughtUp(): boolean {
    return this.following && this.at === this.latest;
  }

  receive(state: TableState, onward: boolean): void {
    const before = this.#state;
    this.#state = state;
    this.latest = state.move_count;
    // Once the game is over, the same frames come with all hands open.
    if (!onward || state.outcome?.reason !== before?.outcome?.reason) this.#frames.forget();
    this.#frames.add(state.frames ?? []);
    this.#noteEnd();
    if (!before && this.#hasOpeningToWatch(state)) void this.replayFrom(0);
    else if (!onward) {
      this.#promptUntil = 0;
      this.skip();
      this.missed = state.seat !== before?.seat && this.#hasNews();
    } else if (state.clock && state.my_turn && !this.caughtUp && state.move_count > before!.move_count) {
      // A timed reaction does not wait for the page.
      this.#interrupt();
      this.following = true;
      this.#show(this.#frames.peek(this.latest) ?? frameOf(state), this.at === this.latest - 1);
    } else if (this.following && state.move_count > before!.move_count && this.#tooLateToWatch()) {
      this.skip();
      this.missed = this.#hasNews();
    } else this.#advance();
  }

  /** The moves that I am about to send are to be shown as soon as they are back. */
  expectOwnMoves(count: number): void {
    this.#promptUntil = this.latest + count;
    this.missed = false;
  }

  /** Nothing is played out until the table is there to show it. */
  begin(): void {
    this.#watched = true;
    queueMicrotask(() => this.#advance());
  }

  hold(): () => void {
    const hold = {};
    this.#holds.add(hold);
    // Tables hold from inside effects and their clean-ups, where state must not change.
    queueMicrotask(() => (this.holding = this.#holds.size > 0));
    return () => {
      if (this.#holds.delete(hold)) queueMicrotask(() => this.#advance());
    };
  }

  /** Goes straight to the latest frame. */
  skip(): void {
    const state = this.#state!;
    this.#interrupt();
    this.following = true;
    if (state.outcome) void this.#fetchAndShow(this.latest, false, frameOf(state));
    else this.#show(frameOf(state), false);
  }

  /** Cuts short what is still being played out, unless the player is stepping through the game. */
  catchUp(): void {
    if (this.following && (this.at < this.latest || this.holding)) this.skip();
  }

  step(by: number): void {
    void this.goTo((this.following ? this.at : this.#target) + by);
  }

  async goTo(number: number): Promise<void> {
    this.#target = Math.max(0, Math.min(number, this.latest));
    this.#interrupt();
    this.following = this.#target === this.latest;
    if (this.#target !== this.shown?.move_count)
      await this.#fetchAndShow(this.#target, this.#target === this.at + 1);
  }

  /** Plays the moves after that one out again. */
  async replayFrom(number: number): Promise<void> {
    const arriving = this.goTo(number);
    const attempt = this.#attempt;
    await arriving;
    this.missed = false;
    if (attempt === this.#attempt) this.playOn();
  }

  isWorthWatchingFrom(number: number): boolean {
    return this.pace() > 0 && number < this.latest && this.latest - number <= MOST_BEHIND;
  }

  /** With `atOnce`, the next move does not wait its turn. */
  playOn({ atOnce = false } = {}): void {
    this.following = true;
    this.#promptUntil = atOnce ? this.at + 1 : 0;
    this.#advance();
  }

  stop(): void {
    this.#interrupt();
    this.following = false;
  }

  #hasNews(): boolean {
    const { seat, status, last_decision, move_count } = this.#state!;
    return seat !== null && status === "playing" && move_count > last_decision;
  }

  /** Bots that go first have moved before the page has the table. */
  #hasOpeningToWatch(state: TableState): boolean {
    return (
      (state.private || state.fair) &&
      !state.last_decision &&
      this.#hasNews() &&
      !!this.pace() &&
      !this.#tooLateToWatch()
    );
  }

  #tooLateToWatch(): boolean {
    return document.hidden || (this.latest - this.at > MOST_BEHIND && this.pace() > 0);
  }

  #interrupt(): void {
    this.#attempt += 1;
    this.#jumping = false;
    this.#holds.clear();
    this.holding = false;
    clearTimeout(this.#timer);
  }

  #advance(): void {
    this.holding = this.#holds.size > 0;
    if (!this.#watched || !this.following || this.#jumping || this.at >= this.latest) return;
    clearTimeout(this.#timer);
    const number = this.at + 1;
    const next = this.#frames.peek(number);
    if (!next) return void this.#fetchAndAdvance(number);
    if (number <= this.#promptUntil) this.#holds.clear();
    else if (this.holding) return;
    const wait = number <= this.#promptUntil ? 0 : this.#shownAt + this.#dwell(next) - performance.now();
    if (wait > 0) {
      this.#timer = window.setTimeout(() => this.#advance(), wait);
      return;
    }
    this.#show(next, true);
    // The table must draw this frame, and have its chance to hold it, before the next.
    flushSync();
    // On a slow device the drawing must not use up the frame's time.
    this.#shownAt = performance.now();
    this.#advance();
  }

  #dwell(next: Frame): number {
    const slight = (frame: Frame) => frame.events.every(({ code }) => SLIGHT_EVENTS.includes(code as string));
    return this.pace() * (slight(next) || slight(this.shown!) ? 0.9 : 2);
  }

  async #fetchAndAdvance(number: number): Promise<void> {
    const attempt = ++this.#attempt;
    const frame = await reported(this.#frames.get(number));
    if (attempt !== this.#attempt) return;
    if (frame) this.#advance();
    else this.skip();
  }

  async #fetchAndShow(number: number, flowed: boolean, fallback?: Frame): Promise<void> {
    const attempt = this.#attempt;
    this.#jumping = true;
    const frame = this.#frames.peek(number) ?? (await reported(this.#frames.get(number))) ?? fallback;
    if (attempt !== this.#attempt) return;
    this.#jumping = false;
    if (!frame) return this.skip();
    this.#show(frame, flowed);
    this.#advance();
  }

  #show(frame: Frame, flowed: boolean): void {
    this.shown = frame;
    this.flowed = flowed;
    this.#shownAt = performance.now();
    this.#noteEnd();
  }

  #noteEnd(): void {
    this.ended = !!this.#state!.outcome && (this.ended || this.shown?.move_count === this.latest);
  }
}
