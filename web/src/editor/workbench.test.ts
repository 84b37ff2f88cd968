import { afterEach, expect, test, vi } from "vitest";
import { loadEditing } from "../games/registry";
import type { Field } from "../table/editing";
import { openWorkbench, refusalText, type Workbench } from "./workbench.svelte";

const NAMES = ["Ana", "Bo"];
const CARDS = { guard: 2, well: 1, market: 1 };
const STAND = { gold: 20, wares: {}, stands: 0, utilities: [], used: [] };
const JAMBO_VIEW = {
  ...{
    game: "jambo",
    seat: 0,
    active: 0,
    actions: 5,
    phase: "start",
    wise_men: 0,
    closer: null,
    discard: [],
  },
  players: [
    { ...STAND, hand: ["guard"], hand_size: 1 },
    { ...STAND, hand_size: 3 },
  ],
  pending: null,
  known: { hands: [["guard"], ["well"]], deck: ["guard"] },
};
const EXPLORER = { score: 0, gems: {}, last_die: 0, passed: false, hand_size: 2 };
const LIVINGSTONE_VIEW = {
  ...{
    game: "livingstone",
    active: 0,
    starter: 0,
    boat: 1,
    dice: [3],
    tents: [],
    aside: {},
    discard: [],
    boxed: [],
  },
  players: [
    { ...EXPLORER, money: 3, coins: 3, donated: 0, hand: [] },
    { ...EXPLORER, money: 9 },
  ],
  known: {
    chests: [
      { least: 0, most: 0 },
      { least: 2, most: 7 },
    ],
  },
};

/** The server takes every position, but for one in which the second player has 21 gold. */
async function opened(start: { game: string }, seat: number | null): Promise<Workbench> {
  vi.stubGlobal("fetch", async (_: string, { body }: { body: string }) => {
    const values = { where: "position.players.1.wares", most: 6 };
    if (JSON.parse(body).position.players[1].gold === 21)
      return Response.json({ code: "jambo-too-many-wares", values, message: "" }, { status: 422 });
    const guide = { families: {}, tent_prices: [1], row_bonuses: [] };
    return Response.json({ view: {}, guide, rules: { cards: CARDS, stones: {} } });
  });
  return openWorkbench(await loadEditing(start.game), { game: start.game, start, seat });
}

function set(bench: Workbench, spot: string, label: string, value: Field["value"]) {
  const { near, knower } = bench;
  const setting = { names: NAMES, near, knower, unplaced: [], memory: {}, ...bench.possible.seen };
  const sheet = bench.editing.sheets(bench.draft, setting).find((each) => each.spot === spot)!;
  bench.change(() => sheet.fields.find((field) => field.label === label)!.set(value as never));
}

afterEach(() => vi.unstubAllGlobals());

test("a view keeps what its seat knows, and a card that is named uses up an unknown one", async () => {
  const bench = await opened(JAMBO_VIEW, 0);
  expect(bench.left).toEqual({ guard: 0, well: 0, market: 1 });
  set(bench, "hand-1", "Cards in hand", ["well", "lion"]);
  set(bench, "hand-0", "Cards in hand", []);
  expect(bench.draft).toMatchObject({
    players: [
      { hand: [], hand_size: 0 },
      { hand: ["well", "lion"], hand_size: 3 },
    ],
    deck: ["guard"],
    known: { hands: [[], ["well", "lion"]], deck: [["guard"], []] },
  });
  await bench.check();
});

test("an impossible change says why with the player's name, and can be taken back", async () => {
  const bench = await opened(JAMBO_VIEW, null);
  set(bench, "goods-1", "Gold", 21);
  await bench.check();
  expect(refusalText(bench.refusal!, "jambo", NAMES)).toMatch(/^Bo has more than the 6 wares/);
  expect(bench.isShown).toBe(false);
  bench.undo();
  await bench.check();
  expect([bench.refusal, bench.isShown, bench.canUndo]).toEqual([null, true, false]);
});

test("of a run of changes, the last is the one that counts", async () => {
  const bench = await opened(JAMBO_VIEW, null);
  for (const gold of [21, 22, 23]) set(bench, "goods-1", "Gold", gold);
  await bench.check();
  expect(bench.refusal).toBeNull();
  expect(bench.possible.position.players[1]).toMatchObject({ gold: 23 });
});

test("a rival's secret chest stays within the money that is entered for them", async () => {
  const bench = await opened(LIVINGSTONE_VIEW, 0);
  set(bench, "player-1", "Purse and chest together", 5);
  expect(bench.draft).toMatchObject({
    players: [{}, { coins: 3, donated: 2, hand_size: 2 }],
    known: { chests: [{}, { least: 2, most: 5 }] },
  });
  await bench.check();
});
