// Which cards a guided game has explained. The browser remembers that for its last few tables.
import { recall, remember } from "../browser/storage";

const MOST_TABLES = 10;

interface Kept {
  id: string;
  topics: string[];
  on: boolean;
}

export class Explanations {
  #kept: Kept;

  constructor(id: string) {
    const known = recall<Kept[]>("explained", []).find((table) => table?.id === id);
    this.#kept = $state.raw(known ?? { id, topics: [], on: true });
  }

  get on(): boolean {
    return this.#kept.on;
  }

  set on(on: boolean) {
    this.#keep({ on });
  }

  has(topic: string): boolean {
    return this.#kept.topics.includes(topic);
  }

  add(topics: string[]): void {
    this.#keep({ topics: [...this.#kept.topics, ...topics.filter((topic) => !this.has(topic))] });
  }

  #keep(change: Partial<Kept>): void {
    this.#kept = { ...this.#kept, ...change };
    const others = recall<Kept[]>("explained", []).filter((table) => table?.id !== this.#kept.id);
    remember("explained", [...others, this.#kept].slice(-MOST_TABLES));
  }
}
