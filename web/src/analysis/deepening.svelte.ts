// The analysis of the table on show. It is asked for again and again, and the server deepens it each time.
import { explain, isPassing, send } from "../api/request";
import type { StudyAnalysis } from "../api/schema";
import { recall, remember } from "../browser/storage";
import type { Board } from "./board.svelte";

/** About a minute's thought. */
const MOST_ROUNDS = 80;
/** Someone who steps through a game is not looking at each position. */
const LINGER_MS = 150;
const AGAIN_MS = 3000;

interface Progress {
  analysis: StudyAnalysis;
  rounds: number;
}

export class Deepening {
  problem = $state("");
  #on = $state(recall("analysis.on", true));
  #found = $state.raw<Record<string, Progress>>({});

  constructor(private readonly board: Board) {}

  get on(): boolean {
    return this.#on;
  }

  set on(on: boolean) {
    remember("analysis.on", (this.#on = on));
  }

  /** Names what is to be analysed. Empty if nothing is. */
  get key(): string {
    const { shown, at, knowledge } = this.board;
    const wanted = this.on && shown?.node === at.end && shown.place.view.to_move !== null;
    return wanted ? `${at.end}/${knowledge}` : "";
  }

  get analysis(): StudyAnalysis | undefined {
    return this.#found[this.key]?.analysis;
  }

  get running(): boolean {
    return !!this.key && !this.problem && !isFinished(this.#found[this.key]);
  }

  /** Goes on until the analysis is finished, or the function that it returns is called. */
  run(): () => void {
    const { key, board } = this;
    const [node, knowledge] = [board.at.end, board.knowledge];
    let stopped = false;
    const ask = async () => {
      const before = this.#found[key];
      if (stopped || isFinished(before)) return;
      try {
        const path = board.path(`/nodes/${node}/analysis`);
        const answer = await send<StudyAnalysis>("POST", path, { body: { knowledge } });
        // A busy server may have had to start again.
        const analysis = before && before.analysis.tries > answer.tries ? before.analysis : answer;
        this.#found = { ...this.#found, [key]: { analysis, rounds: (before?.rounds ?? 0) + 1 } };
        if (!stopped) this.problem = "";
        void ask();
      } catch (error) {
        if (stopped) return;
        this.problem = explain(error);
        if (isPassing(error)) setTimeout(ask, AGAIN_MS);
      }
    };
    this.problem = "";
    if (key) setTimeout(ask, LINGER_MS);
    return () => (stopped = true);
  }
}

function isFinished(progress: Progress | undefined): boolean {
  return !!progress && (progress.analysis.done || progress.rounds >= MOST_ROUNDS);
}
