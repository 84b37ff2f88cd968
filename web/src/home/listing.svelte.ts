// The tables of this browser's owner keys.
import { ownerKeys } from "../api/keys";
import { request } from "../api/request";
import type { TableList, TableSummary } from "../api/schema";

export type Listed = TableSummary & { key: string };

export class Listing {
  /** Null until the server has answered. Those that wait for me come first. */
  tables = $state.raw<Listed[] | null>(null);
  more = $state(false);
  #pages = 1;

  async refresh(): Promise<void> {
    const lists = await Promise.all(ownerKeys().map((key) => this.#tablesOf(key)));
    const all = lists.flatMap(({ tables }) => tables);
    // Two keys can hold the same table.
    const once = all.filter((table) => table === all.find(({ id }) => id === table.id));
    this.tables = once.sort((a, b) => +b.my_turn - +a.my_turn || b.updated_at - a.updated_at);
    this.more = lists.some(({ more }) => more);
  }

  extend(): Promise<void> {
    this.#pages += 1;
    return this.refresh();
  }

  async remove(table: Listed): Promise<void> {
    await request("DELETE", `/tables/${table.id}`, { token: table.key });
    await this.refresh();
  }

  async #tablesOf(key: string): Promise<{ tables: Listed[]; more: boolean }> {
    const tables: Listed[] = [];
    let more = true;
    for (let page = 0; more && page < this.#pages; page++) {
      const list = await request<TableList>("GET", "/tables", {
        token: key,
        query: { offset: tables.length },
      });
      tables.push(...list.tables.map((table) => ({ ...table, key })));
      more = list.more;
    }
    return { tables, more };
  }
}
