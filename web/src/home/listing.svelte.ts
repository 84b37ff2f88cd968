// The tables of this browser's owner key.
import { mergedKey, ownerKey } from "../api/keys";
import { request } from "../api/request";
import type { TableList, TableSummary } from "../api/schema";

export class Listing {
  tables = $state.raw<TableSummary[]>([]);
  /** The ids of tables that the server cannot read. */
  damaged = $state.raw<string[]>([]);
  more = $state(false);
  #pages = 1;
  #asked = 0;

  async refresh(): Promise<void> {
    const asked = ++this.#asked;
    const token = await mergedKey();
    const tables: TableSummary[] = [];
    const damaged: string[] = [];
    let more = true;
    for (let page = 0; more && page < this.#pages; page++) {
      const query = { offset: tables.length + damaged.length };
      const list = await request<TableList>("GET", "/tables", { token, query });
      tables.push(...list.tables);
      damaged.push(...list.damaged);
      more = list.more;
    }
    // A slow answer must not bring back a table that was deleted since.
    if (asked !== this.#asked) return;
    // A table that changes between two pages can be on both.
    this.tables = tables.filter((table) => table === tables.find(({ id }) => id === table.id));
    this.damaged = damaged.filter((id, index) => damaged.indexOf(id) === index);
    this.more = more;
  }

  extend(): Promise<void> {
    this.#pages += 1;
    return this.refresh();
  }

  async remove(id: string): Promise<void> {
    try {
      await request("DELETE", `/tables/${id}`, { token: ownerKey() });
    } finally {
      await this.refresh();
    }
  }
}
