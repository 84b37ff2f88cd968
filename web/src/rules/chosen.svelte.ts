// The rules of a table that is being set up: a preset, or my own values, which the browser remembers.
import { request } from "../api/request";
import type { CheckedRules, GameInfo } from "../api/schema";
import { recall, remember } from "../browser/storage";
import { inEdition } from "./presets";
import { changes, type Change, type Values } from "./values";
import { usualPreset } from "./usual";

export const OWN = "own";

export class ChosenRules {
  editing = $state(false);
  /** Every value, as the form has it. Edits are remembered until they are used or dropped. */
  draft = $state<Values>({});
  #own = $state.raw<Values>({});
  #choice = $state("standard");
  /** The preset that is offered first, which is also the choice until the player makes one. */
  #first = $state("standard");
  #hasChosen = false;

  constructor(readonly game: GameInfo) {
    this.#own = this.#stored;
    if (this.options.includes(OWN) && recall(`plays-own-values.${game.name}`, false)) this.#choice = OWN;
    const edits = recall<Values>(`draft-values.${game.name}`, {});
    this.draft = this.inFull(Object.keys(edits).length ? edits : this.forTable);
  }

  get standard(): Values {
    return this.game.presets.standard as Values;
  }

  get options(): string[] {
    const presets = Object.keys(this.game.presets).filter((preset) => preset !== this.#first);
    return [this.#first, ...presets, ...(Object.keys(this.#own).length ? [OWN] : [])];
  }

  suit(players: number): void {
    this.#first = usualPreset(this.game, players);
    if (this.#hasChosen || this.#choice === OWN || this.#choice === this.#first) return;
    this.choice = this.#first;
    this.#hasChosen = false;
  }

  get choice(): string {
    return this.#choice;
  }

  set choice(option: string) {
    const edited = this.edited;
    this.#choice = option;
    this.#hasChosen = true;
    if (!edited) this.draft = this.inFull(this.forTable);
    this.keepDraft();
    remember(`plays-own-values.${this.game.name}`, option === OWN);
  }

  /** A preset's name, or the values that differ from the standard ones. */
  get forTable(): string | Values {
    return this.#choice === OWN ? this.#own : this.#choice;
  }

  /** Whether the form holds edits that a table would not get. */
  get edited(): boolean {
    return changes(this.inFull(this.forTable), this.draft).length > 0;
  }

  inFull(rules: CheckedRules["rules"]): Values {
    if (typeof rules === "string") return structuredClone(inEdition(this.game, rules)) as Values;
    const { edition = 1, ...changed } = rules;
    return structuredClone(inEdition(this.game, changed, edition as number)) as Values;
  }

  /** Has the server check a file, or else the draft. */
  check(file?: Blob): Promise<CheckedRules> {
    const body = file ?? { edition: this.game.editions.length, ...this.draft };
    return request("POST", "/rules", { query: { game: this.game.name }, body });
  }

  keepDraft(): void {
    remember(`draft-values.${this.game.name}`, this.edited ? $state.snapshot<object>(this.draft) : {});
  }

  dropDraft(): void {
    this.draft = this.inFull(this.forTable);
    this.keepDraft();
  }

  /** The stored values that using these rules would replace. A preset replaces none. */
  replacedBy(rules: CheckedRules["rules"]): Change[] {
    if (typeof rules === "string") return [];
    const stored = this.inFull(this.#stored);
    const differing = changes(stored, this.inFull(rules)).map(({ path }) => `${path}`);
    return changes(this.standard, stored).filter(({ path }) => differing.includes(`${path}`));
  }

  /** `rules` are the draft, as the server has checked it. */
  use(rules: CheckedRules["rules"]): void {
    if (typeof rules !== "string") remember(`own-values.${this.game.name}`, (this.#own = rules as Values));
    this.choice = typeof rules === "string" ? rules : OWN;
    this.dropDraft();
    this.editing = false;
  }

  /** Read afresh, since another tab may have changed them. */
  get #stored(): Values {
    return recall(`own-values.${this.game.name}`, {});
  }
}
