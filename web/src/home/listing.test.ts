import { expect, test, vi } from "vitest";
import { request } from "../api/request";
import { Listing } from "./listing.svelte";

vi.mock("../api/request");
vi.mock("../api/keys");

const server = vi.mocked(request);
const page = (ids: string[], damaged: string[] = [], more = false) => ({
  tables: ids.map((id) => ({ id })),
  damaged,
  more,
});

test("older pages follow the damaged tables too, and no table shows twice", async () => {
  const listing = new Listing();
  server.mockResolvedValueOnce(page(["a", "b"], ["x"], true)).mockResolvedValueOnce(page(["b", "c"]));
  await listing.extend();
  expect(server.mock.lastCall![2]!.query).toEqual({ offset: 3 });
  expect([listing.tables.map(({ id }) => id), listing.damaged]).toEqual([["a", "b", "c"], ["x"]]);
});

test("a slow answer does not bring back a deleted table", async () => {
  const listing = new Listing();
  let answer!: (list: object) => void;
  server.mockReturnValueOnce(new Promise((resolve) => (answer = resolve))).mockResolvedValue(page([]));
  const slow = listing.refresh();
  await listing.refresh();
  answer(page(["a"]));
  await slow;
  expect(listing.tables).toEqual([]);
});
