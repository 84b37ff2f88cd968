// The rules of a table that is being set up: a preset, or my own values, which the browser remembers.
import { request } from "../api/request";
import type { CheckedRules, GameInfo } from "../api/schema";
import { recall, remember } from "../browser/storage";
import { merged } from "./presets";
import type { Values } from "./values";

export const OWN = "own";

export class ChosenRules {
  editing = $state(false);
  /** Every value, as the form has it. It outlasts the form, so that closing that by mistake loses nothing. */
  draft = $state<Values>({});
  #own = $state.raw<Values>({});
  #choice = $state("standard");

  constructor(readonly game: GameInfo) {
    this.#own = recall(`own-values.${game.name}`, {});
    this.#take(
      this.options.includes(OWN) && recall(`plays-own-values.${game.name}`, false) ? OWN : "standard",
    );
  }

  get standard(): Values {
    return this.game.presets.standard as Values;
  }

  get options(): string[] {
    return [...Object.keys(this.game.presets), ...(Object.keys(this.#own).length ? [OWN] : [])];
  }

  get choice(): string {
    return this.#choice;
  }

  set choice(option: string) {
    this.#take(option);
    remember(`plays-own-values.${this.game.name}`, option === OWN);
  }

  /** A preset's name, or the values that differ from the standard ones. */
  get forTable(): string | Values {
    return this.#choice === OWN ? this.#own : this.#choice;
  }

  inFull(rules: CheckedRules["rules"]): Values {
    const values = typeof rules === "string" ? this.game.presets[rules] : merged(this.standard, rules);
    return structuredClone(values) as Values;
  }

  /** Has the server check a file, or else the draft. */
  check(file?: Blob): Promise<CheckedRules> {
    return request("POST", "/rules", { query: { game: this.game.name }, body: file ?? this.draft });
  }

  async useDraft(): Promise<void> {
    const { rules } = await this.check();
    if (typeof rules !== "string") remember(`own-values.${this.game.name}`, (this.#own = rules as Values));
    this.choice = typeof rules === "string" ? rules : OWN;
    this.editing = false;
  }

  #take(option: string): void {
    this.#choice = option;
    this.draft = this.inFull(this.forTable);
  }
}
