// What every part of the table may read: the frame that is shown, and what is picked up but not yet played.
import { createContext, untrack } from "svelte";
import { t } from "../../text/wording";
import { Scoring } from "./scoring.svelte";
import type { Gem, Props, LivingstoneEvent } from "./types";

/** A step that is being prepared, in the place of the four actions. */
export type Step =
  | { kind: "pitch"; row: number }
  | { kind: "card"; card: string }
  | { kind: "sale"; gems: Partial<Record<Gem, number>> }
  | { kind: "gift" }
  | { kind: "sit-out" };

export class Scene {
  readonly props: Props;
  readonly scoring: Scoring;
  /** Why the thing last touched cannot be used. */
  notice: string | null = $state(null);
  /** The latest events that are worth a picture. */
  news: LivingstoneEvent[] = $state.raw([]);
  #step: Step | null = $state.raw(null);
  #die: number | null = $state(null);
  #sending = $state(false);

  constructor(props: Props) {
    this.props = props;
    this.scoring = new Scoring(props);
    const seat = $derived(props.seat);
    const myTurn = $derived(this.myTurn);
    // People who share a device must not find each other's cards lying about.
    $effect.pre(() => {
      void seat;
      this.news = [];
      this.putDown();
    });
    $effect.pre(() => {
      void myTurn;
      this.putDown();
    });
    $effect.pre(() => {
      const told = props.events.filter((event) => event.code !== "end");
      const latest = untrack(() => this.news.at(-1)?.move);
      // The end of a turn leaves the move before it on show, but no other: not after a jump or a step back.
      const lingers = !told.length && latest === props.events[0]?.move - 1;
      if (!lingers) this.news = told.length ? told : props.events;
    });
  }

  get view() {
    return this.props.view;
  }

  get guide() {
    return this.props.guide;
  }

  get me() {
    return this.props.seat === null ? null : this.view.players[this.props.seat];
  }

  /** Stays true while my move is on its way, so that the table does not blink. */
  get myTurn(): boolean {
    const mine = this.props.interactive || (this.#sending && this.view.to_move === this.props.seat);
    return mine && !this.scoring.running;
  }

  /** How long a piece takes to move: no time after a jump. */
  get motion(): number {
    return this.props.events.length ? this.props.pace : 0;
  }

  get die(): number | null {
    return this.#die !== null && this.canTake(this.#die) ? this.#die : null;
  }

  get pitches() {
    return this.guide.pitches.filter(({ die }) => die === this.die);
  }

  /** An undo can take away what a step is about. */
  get step(): Step | null {
    const step = this.#step;
    if (step?.kind === "card") return this.me?.hand?.includes(step.card) ? step : null;
    if (step?.kind === "pitch") return this.pitches.some(({ row }) => row === step.row) ? step : null;
    if (step?.kind === "gift") return this.can("donate 1") ? step : null;
    if (step?.kind === "sit-out") return this.can("pass") ? step : null;
    return this.myTurn ? step : null;
  }

  can(move: string): boolean {
    return this.myTurn && this.view.legal_moves.includes(move);
  }

  get suggested(): string[] {
    return (this.props.suggested ?? []).filter((move) => this.can(move));
  }

  get suggestedGift(): number | null {
    const gift = this.suggested.find((move) => move.startsWith("donate "));
    return gift ? Number(gift.split(" ")[1]) : null;
  }

  /** The value of `data-suggested` for a control that makes, or leads to, one of these moves. */
  mark(...moves: string[]): true | undefined {
    return moves.some((move) => this.suggested.includes(move)) || undefined;
  }

  markRow(row: number): true | undefined {
    return this.mark(...this.pitches.filter((pitch) => pitch.row === row).map(({ move }) => move));
  }

  canTake(die: number): boolean {
    return this.can(`coins ${die}`);
  }

  whyNot(move: string): string {
    const refusal = this.myTurn ? this.guide.refusals[move] : undefined;
    return refusal ? t(refusal.code, refusal.values) : t("page-livingstone-not-now");
  }

  scoreOf(seat: number): number {
    return this.view.players[seat].score - this.scoring.pointsToCome(seat);
  }

  pickDie(die: number): void {
    if (!this.canTake(die)) return this.refuse(`coins ${die}`);
    this.open(null);
    this.#die = die;
  }

  open(step: Step | null): void {
    this.#step = step;
    this.notice = null;
  }

  refuse(move: string): void {
    this.notice = this.whyNot(move);
  }

  putDown(): void {
    this.open(null);
    this.#die = null;
  }

  /** The picked die is kept, so that one can sell a gem and then afford the tent. */
  async send(...moves: string[]): Promise<void> {
    if (!this.props.interactive) return;
    this.#sending = true;
    this.open(null);
    await this.props.play(...moves);
    this.#die = this.die;
    this.#sending = false;
  }
}

export const [getScene, setScene] = createContext<Scene>();
