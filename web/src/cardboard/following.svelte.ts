// One followed game: what is entered, what is being mended, and taking either back.
import { request, retried } from "../api/request";
import type { Hint, NotebookChange, NotebookEntry, NotebookHint, NotebookState } from "../api/schema";
import { reported } from "../controls/toasts.svelte";
import { keep, keptRecord } from "./shelf";

type Change = Pick<NotebookChange, "action"> & Partial<Omit<NotebookChange, "record">>;

/** The table is shown as it stood before an entry: to replace that, to add a move before it, or just to look. */
export interface Earlier {
  entry: NotebookEntry;
  purpose: "replace" | "enter" | "look";
  state: NotebookState;
}

const HINT_PATIENCE_MS = 120_000;

/** The server stores nothing, so every request is safe to repeat. */
function ask<T>(path: string, body: object, signal?: AbortSignal): Promise<T> {
  return retried(() => request<T>("POST", `/cardboard/${path}`, { body, signal }));
}

export function look(record: string, more: object = {}): Promise<NotebookState> {
  return ask("look", { record, ...more });
}

export class Following {
  latest: NotebookState = $state.raw()!;
  earlier: Earlier | null = $state.raw(null);
  hint: Hint | null = $state.raw(null);
  busy = $state(false);
  /** Rises whenever the table jumps, and does not just move on. */
  jumps = $state(0);
  #before: string[] = [];

  constructor(
    readonly id: string,
    state: NotebookState,
  ) {
    this.latest = state;
  }

  get shown(): NotebookState {
    return this.earlier?.state ?? this.latest;
  }

  get isMyMove(): boolean {
    const { view, seat, question } = this.shown;
    return view?.to_move === seat && !question && this.earlier?.purpose !== "look";
  }

  enter(lines: readonly string[]): Promise<void> {
    const action = this.earlier?.purpose === "replace" ? "replace" : "enter";
    return this.change({ action, at: this.shown.place, lines: [...lines] });
  }

  change(change: Change): Promise<void> {
    return this.#working(async () => {
      const { record, length, place } = this.latest;
      const state = await ask<NotebookState>("change", { record, ...change });
      if (change.action !== "take-back") this.#before.push(record);
      const goesOn = change.action === "answer" || (change.action === "enter" && change.at === length);
      this.#show(state, !goesOn || state.place < place);
    });
  }

  /** Takes back the last change, be it a mend. After a reload it takes back the last entry. */
  undo(): Promise<void> {
    const record = this.#before.at(-1);
    if (record === undefined) return this.change({ action: "take-back" });
    return this.#working(async () => {
      this.#show(await look(record), true);
      this.#before.pop();
    });
  }

  goBack(place: number, purpose: Earlier["purpose"]): Promise<void> {
    return this.#working(async () => {
      const state = await look(this.latest.record, { until: place });
      const entry = state.entries.find((each) => each.place === place)!;
      [this.earlier, this.hint] = [{ entry, purpose, state }, null];
      this.jumps += 1;
    });
  }

  comeBack(): void {
    this.earlier = null;
    this.jumps += 1;
  }

  /** Where the editor starts. A game that is over is set right before its last move, and so scored afresh. */
  async stateToSet(): Promise<NotebookState | undefined> {
    this.comeBack();
    const { view, record, place } = this.latest;
    return view?.result ? reported(look(record, { until: place - 1 })) : this.latest;
  }

  askForHint(): Promise<void> {
    return this.#working(async () => {
      const signal = AbortSignal.timeout(HINT_PATIENCE_MS);
      const { hint, record } = await ask<NotebookHint>("hint", { record: this.latest.record }, signal);
      // An undo must not take the mark of the hint away.
      this.#before = [];
      this.#show({ ...this.latest, record }, false);
      this.hint = hint;
    });
  }

  /** Takes over what another tab has entered. */
  catchUp(): Promise<void> {
    const record = keptRecord(this.id);
    if (!record || record === this.latest.record) return Promise.resolve();
    return this.#working(async () => {
      this.#before = [];
      [this.latest, this.earlier, this.hint] = [await look(record), null, null];
      this.jumps += 1;
    });
  }

  #show(state: NotebookState, jumped: boolean): void {
    [this.latest, this.earlier, this.hint] = [state, null, null];
    if (jumped) this.jumps += 1;
    keep(this.id, state);
  }

  async #working(work: () => Promise<void>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    await reported(work()).finally(() => (this.busy = false));
  }
}
