// What the player has touched and not yet committed. Every piece on the table asks this whether it is lit.
import { createContext, untrack } from "svelte";
import { copiesOf, isWare, piecesIn, type Piece } from "./pieces";
import { namesIn, questionOf } from "./question";
import type { Frame } from "./types";

interface Shown extends Frame {
  interactive: boolean;
  suggested?: string[];
}

export class Selection {
  readonly #frame: () => Shown;

  constructor(frame: () => Shown) {
    this.#frame = frame;
  }

  readonly legal = $derived.by(() => (this.#frame().interactive ? this.#frame().view.legal_moves : []));

  /** Changes with each decision, but not when the same table is sent again for a chat line. */
  readonly decision = $derived.by(() => {
    const { seat, actions, pending, players } = this.#frame().view;
    return JSON.stringify([this.legal, seat, actions, pending, players]);
  });

  readonly question = $derived.by(() => (this.legal.length ? questionOf(this.#frame()) : null));

  readonly batches = $derived.by(() => (this.question ? this.#frame().guide.batches : []));
  readonly most = $derived(Math.max(0, ...this.batches.map((batch) => batch.count)));

  readonly pickable = $derived.by(() => {
    if (!this.question) return [];
    const { verb, zone } = this.question;
    return piecesIn(zone, namesIn(this.#frame(), zone)).filter(({ name }) => this.allows(`${verb} ${name}`));
  });

  /** With nothing to choose between, the pieces are picked already, and wait only for the button. */
  readonly forced = $derived.by(() => {
    const kinds = this.legal.length;
    const onlyPicks = this.legal.every((move) => move.startsWith(`${this.question?.verb} `));
    return this.batches.length === 1 && onlyPicks && (kinds === 1 || this.pickable.length === this.most);
  });

  picked: Piece[] = $derived.by(() => {
    void this.decision;
    return untrack(() => (this.forced ? this.pickable.slice(0, this.most) : []));
  });

  /** The card that was last tapped, to be read. */
  shown: Piece | null = $derived.by(() => {
    void this.decision;
    return null;
  });

  hovered: Piece | null = $derived.by(() => {
    void this.decision;
    return null;
  });

  readonly batch = $derived(this.batches.find(({ count }) => count === this.picked.length));

  readonly bids = $derived(
    this.legal.filter((move) => move.startsWith("bid ")).map((move) => Number(move.split(" ")[1])),
  );

  /** The bid that is set: at first the advised one, or the least. Null while its field is empty. */
  bid: number | null = $derived.by(() => {
    void this.decision;
    const advised = this.#frame().suggested?.find((move) => move.startsWith("bid "));
    return untrack(() =>
      advised && this.allows(advised) ? Number(advised.split(" ")[1]) : (this.bids[0] ?? null),
    );
  });

  allows(move: string): boolean {
    return this.legal.includes(move);
  }

  suggests(move: string): boolean {
    return this.allows(move) && !!this.#frame().suggested?.includes(move);
  }

  /** Of several like pieces to pick from, as many are suggested as there are moves that name them. */
  isSuggested(piece: Piece): boolean {
    if (!this.canPick(piece)) return this.movesWith(piece).some((move) => this.suggests(move));
    return piece.copy < copiesOf(`${this.question?.verb} ${piece.name}`, this.#frame().suggested ?? []);
  }

  /** The actions and reactions that a card in hand, or a utility in play, could be used for. */
  movesWith({ zone, name }: Piece): string[] {
    const { seat, pending } = this.#frame().view;
    if (zone === `utilities-${seat}` && !pending) return [`use ${name}`];
    if (zone !== `hand-${seat}` || this.question) return [];
    return name in this.#frame().guide.prices ? [`buy ${name}`, `sell ${name}`] : [`play ${name}`];
  }

  canPick(piece: Piece): boolean {
    return this.pickable.some(({ key }) => key === piece.key);
  }

  isLit(piece: Piece): boolean {
    return this.canPick(piece) || this.movesWith(piece).some((move) => this.allows(move));
  }

  isPicked(piece: Piece): boolean {
    const wholeKind = this.#frame().guide.picking?.whole_kind;
    return this.picked.some(
      ({ key, zone, name }) => key === piece.key || (wholeKind && zone === piece.zone && name === piece.name),
    );
  }

  isChosen(piece: Piece): boolean {
    return this.canPick(piece) ? this.isPicked(piece) : this.shown?.key === piece.key;
  }

  touch(piece: Piece): void {
    if (this.canPick(piece)) this.#pick(piece);
    const wanted = this.canPick(piece) ? this.isPicked(piece) : this.shown?.key !== piece.key;
    this.shown = wanted && !isWare(piece.name) ? piece : null;
  }

  /** A pile gives one more with each tap, and takes all back when no more can be picked. */
  touchPile(name: string): void {
    const others = this.picked.filter((piece) => piece.name !== name);
    const next = this.pickable.find((piece) => piece.name === name && !this.isPicked(piece));
    const full = this.picked.length === this.most;
    if (next && (!full || others.length === this.most)) this.#pick(next);
    else if (this.most > 1 && !this.forced) this.picked = others;
    this.shown = null;
  }

  clear(): void {
    this.shown = null;
    if (!this.forced) this.picked = [];
  }

  /** The moves that the picked pieces stand for. */
  moves(): string[] {
    const picks = this.picked.map(({ name }) => `${this.question?.verb} ${name}`);
    return this.batch?.done ? [...picks, "done"] : picks;
  }

  #pick(piece: Piece): void {
    const others = this.picked.filter(({ key }) => key !== piece.key);
    if (others.length === this.picked.length) this.picked = [...others, piece].slice(-this.most);
    else if (this.batches.length > 1 || (this.most > 1 && !this.forced)) this.picked = others;
  }
}

export const [getSelection, setSelection] = createContext<Selection>();
