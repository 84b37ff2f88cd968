// One study on the analysis board: the move that is shown, its table, and every change to the tree.
import { ownerKey } from "../api/keys";
import { explain, Refusal, request, retried, send } from "../api/request";
import type { ChanceOption, NodeFall, StudyPlace, StudyState } from "../api/schema";
import { recall, remember } from "../browser/storage";
import { firstStep } from "../coach/lines";
import { reported, toast } from "../controls/toasts.svelte";
import type { Coaching } from "../table/contract";
import { newStudy, openStudy } from "../table/studies";
import { t } from "../text/wording";
import { following, Tree, type Stop } from "./tree";
import { namesOf } from "./words";

const KEPT_PLACES = 200;

/** A move whose chance is being chosen. If it is `fresh`, it was only just made, and gives way to the choice. */
export interface Choosing {
  node: number;
  options: ChanceOption[];
  fresh: boolean;
}

export class Board {
  study: StudyState = $state.raw()!;
  readonly tree = $derived(new Tree(this.study.nodes));
  readonly names = $derived(namesOf(this.study));
  #at = $state(0);
  readonly at = $derived(this.tree.stop(this.#at));
  /** The table that is on show. It lags behind `at` while the next is fetched. */
  shown = $state.raw<{ node: number; place: StudyPlace; flowed: boolean } | null>(null);
  /** `mover`, `all`, or a seat's number. */
  knowledge = $state("mover");
  choosing = $state.raw<Choosing | null>(null);
  problem = $state("");
  busy = $state(false);
  #asksChance = $state(recall("analysis.asks-chance", false));
  // What is at a node never changes.
  #places: Record<string, StudyPlace> = {};
  #fetching: Promise<void> | null = null;
  #flowing = false;

  constructor(study: StudyState, at: number) {
    this.study = study;
    this.#at = at;
    void this.show();
  }

  get settled(): boolean {
    return !this.busy && this.shown?.node === this.at.end;
  }

  get asksChance(): boolean {
    return this.#asksChance;
  }

  set asksChance(asks: boolean) {
    remember("analysis.asks-chance", (this.#asksChance = asks));
  }

  path(rest = ""): string {
    return `/studies/${this.study.id}${rest}`;
  }

  goTo(stop: Stop | null | undefined, flowing = false): Promise<void> {
    if (!stop) return Promise.resolve();
    this.#at = stop.node.id;
    this.#flowing = flowing;
    return this.show();
  }

  judgeFrom(knowledge: string): void {
    this.knowledge = knowledge;
    this.#flowing = false;
    void this.show();
  }

  /** However fast the keys are pressed, one table is fetched at a time, and then the one that is wanted by then. */
  show(): Promise<void> {
    return (this.#fetching ??= this.#catchUp().finally(() => (this.#fetching = null)));
  }

  play = async (...moves: string[]): Promise<void> => {
    if (!this.settled) return;
    const from = this.at;
    const known = following(from, moves);
    if (known) return this.goTo(known, true);
    const sent = this.#change("POST", `/nodes/${from.end}/moves`, { moves }, true);
    if ((await reported(sent)) && this.asksChance && this.at.node.chance.length) await this.askChance(true);
  };

  /** One step after another. It stops where a rival can react, chance is to be chosen, or the board was moved. */
  async playLine(line: string[], coaching: Coaching): Promise<void> {
    const seat = this.shown?.place.view.to_move;
    while (line.length && !this.choosing && this.shown?.place.view.to_move === seat) {
      const [from, step] = [this.at.node.id, firstStep(line, coaching)];
      await this.play(...step);
      if (following(this.tree.stop(from), step) !== this.at) return;
      line = line.slice(step.length);
    }
  }

  async askChance(fresh: boolean): Promise<void> {
    const node = this.at.node.id;
    const options = (await reported(this.#place(node)))?.chance ?? [];
    if (options.some(({ pool }) => Object.keys(pool).length)) this.choosing = { node, options, fresh };
    else if (options.length && !fresh) toast(t("page-analysis-foreseen"));
  }

  async choose(chance: NodeFall[]): Promise<void> {
    if (!this.choosing) return;
    const { node, fresh } = this.choosing;
    this.choosing = null;
    // Every move rests on the first roll, so another one starts a new study.
    if (node === this.tree.start.node.id)
      await reported(openStudy({ study: this.study.id, first_roll: chance[0].items }));
    else await reported(this.#change("POST", `/nodes/${node}/chance`, { chance, replace: fresh }));
  }

  promote(toMainLine: boolean): Promise<unknown> {
    return reported(
      this.#change("POST", `/nodes/${this.at.node.id}/promotion`, { to_main_line: toMainLine }),
    );
  }

  cut(stop: Stop): Promise<unknown> {
    return reported(this.#change("DELETE", `/nodes/${stop.node.id}`));
  }

  /** It rejects, as `rename` does, so that what was typed can stay on the screen. */
  comment(stop: Stop, text: string): Promise<unknown> {
    return this.#change("POST", `/nodes/${stop.node.id}/comment`, { text });
  }

  async rename(title: string): Promise<void> {
    await this.#own();
    this.study = await request("POST", this.path("/title"), { token: ownerKey(), body: { title } });
  }

  async #change(method: string, rest: string, body?: object, flowing = false): Promise<boolean> {
    if (this.busy) return false;
    this.busy = true;
    try {
      await this.#own();
      this.study = await request<StudyState>(method, this.path(rest), { token: ownerKey(), body });
      await this.goTo(this.tree.stop(this.study.node), flowing);
      return true;
    } catch (error) {
      if (isCutElsewhere(error)) await this.#reload();
      throw error;
    } finally {
      this.busy = false;
    }
  }

  /** A copy has the same nodes, so the board stays where it is. */
  async #own(): Promise<void> {
    if (this.study.mine) return;
    this.study = await newStudy({ study: this.study.id });
    toast(t("page-analysis-copied"));
  }

  async #reload(): Promise<void> {
    this.study = await request<StudyState>("GET", this.path(), { token: ownerKey() });
    void this.show();
  }

  async #catchUp(): Promise<void> {
    this.problem = "";
    try {
      for (;;) {
        const [node, knowledge] = [this.at.end, this.knowledge];
        const place = await this.#place(node).catch(async (error) => {
          if (!isCutElsewhere(error)) throw error;
          toast(explain(error));
          await this.#reload();
        });
        if (place) this.shown = { node, place, flowed: this.#flowing };
        if (place && node === this.at.end && knowledge === this.knowledge) return;
      }
    } catch (error) {
      this.problem = explain(error);
    }
  }

  async #place(node: number): Promise<StudyPlace> {
    const { knowledge } = this;
    const key = `${node}/${knowledge}`;
    if (Object.keys(this.#places).length > KEPT_PLACES) this.#places = {};
    const fetched = () => send<StudyPlace>("GET", this.path(`/nodes/${node}`), { query: { knowledge } });
    return (this.#places[key] ??= await retried(fetched));
  }
}

function isCutElsewhere(error: unknown): boolean {
  return error instanceof Refusal && error.body.code === "study-no-such-move";
}
