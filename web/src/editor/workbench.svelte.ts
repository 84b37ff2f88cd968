// The position that is being edited: its changes, taking them back, and what the engine says of each.
import { explain, Refusal, retried, send } from "../api/request";
import type { PositionSeen } from "../api/schema";
import type { Editing, Position } from "../table/editing";
import { cardName, hasMessage, t } from "../text/wording";

export interface Start {
  game: string;
  /** The rules of a new game's opening. A `start` has its own. */
  rules?: unknown;
  /** The number of players in that opening. */
  players?: number;
  /** A position, or a seat's view. Without it, the editor starts from the opening, with the hands unknown. */
  start?: object | null;
  /** If the position is to hold only what one seat knows, that seat. */
  seat?: number | null;
}

function ask(body: object): Promise<PositionSeen> {
  // No press waits for it, so that a stepper can be tapped in a run.
  return retried(() => send<PositionSeen>("POST", "/positions", { body }));
}

export async function openWorkbench(editing: Editing, given: Start): Promise<Workbench> {
  const { game, rules, players, seat = null } = given;
  const start = given.start ?? (await ask({ opening: { game, rules, players } })).view;
  const draft = editing.draftOf(JSON.parse(JSON.stringify(start)));
  editing.settle(draft, seat);
  const near = seat ?? draft.active;
  return new Workbench(editing, draft, await ask({ position: draft, seat: near }), near, seat);
}

export class Workbench {
  draft: Position = $state()!;
  /** The latest position that was possible, and the engine's answer for it. */
  possible: { position: Position; seen: PositionSeen } = $state.raw()!;
  /** Why the draft is not possible, or could not be checked. */
  refusal: Refusal | null = $state.raw(null);
  #earlier: string[] = $state([]);
  #checking: Promise<void> | null = null;
  #near: number;

  constructor(
    readonly editing: Editing,
    draft: Position,
    seen: PositionSeen,
    near: number,
    readonly knower: number | null,
  ) {
    this.draft = structuredClone(draft);
    this.possible = { position: draft, seen };
    this.#near = near;
  }

  get near(): number {
    return this.#near < this.draft.players.length ? this.#near : 0;
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  /** The draft is what the table shows. */
  get isShown(): boolean {
    return JSON.stringify(this.draft) === JSON.stringify(this.possible.position);
  }

  /** For each card of this deck, the copies that have no place yet. */
  get left(): Record<string, number> {
    const left = { ...(this.possible.seen.rules.cards as Record<string, number>) };
    for (const card of this.editing.placed(this.draft)) left[card] -= 1;
    return left;
  }

  change(make: () => void): void {
    const before = JSON.stringify(this.draft);
    make();
    this.editing.settle(this.draft, this.knower);
    if (JSON.stringify(this.draft) === before) return;
    this.#earlier.push(before);
    void this.check();
  }

  undo(): void {
    this.draft = JSON.parse(this.#earlier.pop()!);
    void this.check();
  }

  /** One request is out at a time. It resolves once the latest draft has its answer. */
  check(): Promise<void> {
    return (this.#checking ??= this.#checkLatest().finally(() => (this.#checking = null)));
  }

  async #checkLatest(): Promise<void> {
    let sent = "";
    while (sent !== JSON.stringify(this.draft)) {
      sent = JSON.stringify(this.draft);
      const position = JSON.parse(sent);
      try {
        this.possible = { position, seen: await ask({ position, seat: this.near }) };
        this.refusal = null;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.refusal = error;
      }
    }
  }
}

/** The engine's words, with players and pieces by the names that the table gives them. */
export function refusalText(refusal: Refusal, game: string, names: string[]): string {
  const { code, values } = refusal.body;
  if (!hasMessage(code)) return explain(refusal);
  const { where, owner, name } = values as { where?: string; owner?: number; name?: string };
  const seat = /^position\.players\.(\d)\.(?:wares|utilities|hand)$/.exec(where ?? "")?.[1];
  const quoted = (player: number) => t("page-editor-quoted", { name: names[player] });
  // The sentence is in the third person, which a bare “You” would not fit.
  const subject = (player: number) => (names[player] === t("page-you") ? quoted(player) : names[player]);
  const piece = `${game}-piece-${name}`;
  return t(code, {
    ...values,
    ...(seat && { where: subject(Number(seat)) }),
    ...(owner !== undefined && { owner: quoted(owner) }),
    ...(name && name !== "null" && { name: hasMessage(piece) ? t(piece) : cardName(game, name) }),
  });
}
