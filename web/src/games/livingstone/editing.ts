// Livingstone's forms in the position editor.
import type { ChoiceField, Editing, Field, Position, Setting, Sheet } from "../../table/editing";
import { capitalised, cardName, t } from "../../text/wording";
import { countField, handFields, MOST_MONEY, numberField, pileField, switchField } from "../fields";
import Die from "./pieces/Die.svelte";
import { GEMS, STONES, type Guide, type Player, type Stone, type Stones, type View } from "./types";

const FACES = [1, 2, 3, 4, 5, 6];
const DICE_EACH = 2;
const PLAYERS: [number, number] = [2, 5];
const STAGES = ["before", "acted", "again"];

type Explorer = Required<Omit<Player, "money">>;
type Open = Omit<View, "players" | "bag" | "deck_size" | "to_move" | "legal_moves" | "result">;

interface Draft extends Position, Open {
  edition?: unknown;
  rules?: unknown;
  players: Explorer[];
}

function draftOf(given: object): Draft {
  const start = given as Omit<Draft, "players"> & { players: Player[] };
  const { game, edition, rules, active, starter, acted, must_act, boat, boat_stays } = start;
  const { dice, tents, aside, discard, boxed, known } = start;
  return {
    ...{ game, edition, rules, active, starter, acted, must_act, boat, boat_stays },
    ...{ dice, tents, aside, discard, boxed, known },
    players: start.players.map(({ money, hand = [], ...player }, seat) => {
      const donated = player.donated ?? known.chests[seat].least;
      const coins = player.coins ?? money - donated;
      return { ...player, coins, donated, hand, hand_size: player.hand_size ?? hand.length };
    }),
  };
}

function sheets(draft: Draft, setting: Setting<Guide>): Sheet[] {
  return [
    { spot: "turn", title: t("page-livingstone-edit-turn"), fields: turnFields(draft, setting) },
    ...draft.players.map((_, seat) => ({
      spot: `player-${seat}`,
      title: setting.names[seat],
      fields: playerFields(draft, seat, setting),
    })),
    { spot: "board", title: t("page-livingstone-edit-board"), fields: boardFields(draft, setting) },
    { spot: "supply", title: t("page-livingstone-edit-supply"), fields: supplyFields(draft, setting) },
  ];
}

function turnFields(draft: Draft, { names, knower, rules }: Setting<Guide>): Field[] {
  const seats = (label: string, key: "active" | "starter"): ChoiceField => {
    return { kind: "choice", label, options: names, value: draft[key], set: (seat) => (draft[key] = seat) };
  };
  const dice = FACES.map((die): Field => {
    const others = draft.dice.filter((face) => face !== die);
    return {
      kind: "number",
      label: t("page-livingstone-edit-dice", { die }),
      picture: { Drawing: Die, props: { face: die } },
      value: draft.dice.length - others.length,
      least: 0,
      most: DICE_EACH * draft.players.length - others.length,
      set: (count) => (draft.dice = [...others, ...Array<number>(count).fill(die)].sort()),
    };
  });
  const count: Field = {
    kind: "number",
    label: t("page-livingstone-edit-players"),
    value: draft.players.length,
    least: PLAYERS[0],
    most: PLAYERS[1],
    set: (players) => seatPlayers(draft, players, rules.start_coins as number),
  };
  return [
    ...dice,
    seats(t("page-editor-active"), "active"),
    {
      kind: "choice",
      label: t("page-livingstone-edit-stage"),
      options: STAGES.map((stage) => t(`page-livingstone-edit-stage-${stage}`)),
      value: draft.acted ? 1 : draft.must_act ? 2 : 0,
      set: (stage) => Object.assign(draft, { acted: stage === 1, must_act: stage === 2 }),
    },
    seats(t("page-livingstone-edit-starter"), "starter"),
    ...(knower === null ? [count] : []),
  ];
}

function seatPlayers(draft: Draft, count: number, coins: number): void {
  const fresh = { coins, donated: 0, score: 0, hand_size: 0, last_die: 0, passed: false };
  const seats = [...Array(count).keys()];
  draft.players = seats.map((seat) => draft.players[seat] ?? { ...fresh, gems: {}, hand: [] });
  draft.known.chests = seats.map((seat) => draft.known.chests[seat] ?? { least: 0, most: 0 });
  draft.tents = draft.tents.filter(({ seat }) => seat < count);
  draft.dice = draft.dice.slice(-DICE_EACH * count);
  if (draft.active >= count) draft.active = 0;
  if (draft.starter >= count) draft.starter = 0;
}

function playerFields(draft: Draft, seat: number, { knower, rules, unplaced }: Setting<Guide>): Field[] {
  const player = draft.players[seat];
  const isSecret = knower !== null && knower !== seat;
  const holdable = unplaced.filter((card) => card !== "collapse");
  return [
    numberField(t("page-livingstone-edit-score"), player, "score", [0, MOST_MONEY], "livingstone/points"),
    ...moneyFields(player, draft.known.chests[seat], isSecret),
    ...GEMS.map((gem) => stoneField(player.gems, gem, rules)),
    ...handFields(player, isSecret ? null : holdable, "livingstone/back", knower === seat),
    {
      kind: "choice",
      label: t("page-livingstone-edit-last-die"),
      options: [t("page-livingstone-edit-none"), ...FACES.map(String)],
      value: player.last_die,
      set: (die) => (player.last_die = die),
    },
    switchField(t("page-livingstone-edit-passed"), player, "passed"),
  ];
}

/** Of a secret purse and chest, only the sum is asked for, and what the chest may hold. */
function moneyFields(player: Explorer, chest: { least: number; most: number }, isSecret: boolean): Field[] {
  const { coins, donated } = player;
  const money = coins + donated;
  const bounds = [
    numberField(t("page-livingstone-edit-least"), chest, "least", [0, isSecret ? money : donated]),
    numberField(t("page-livingstone-edit-most"), chest, "most", [donated, money]),
  ];
  if (isSecret) {
    const sum = numberField(t("page-livingstone-edit-money"), { money }, "money", [0, MOST_MONEY]);
    const set = (all: number) => Object.assign(player, { coins: all, donated: 0 });
    return [{ ...sum, picture: "livingstone/coin", set }, ...bounds];
  }
  return [
    numberField(t("page-livingstone-purse"), player, "coins", [0, MOST_MONEY - donated], "livingstone/purse"),
    numberField(
      t("page-livingstone-edit-chest"),
      player,
      "donated",
      [0, MOST_MONEY - coins],
      "livingstone/chest",
    ),
    ...bounds,
  ];
}

function stoneField(stones: Stones, stone: Stone, rules: Setting["rules"]): Field {
  const most = (rules.stones as Record<Stone, number>)[stone];
  const label = capitalised(t(`livingstone-piece-${stone}`));
  return countField(label, stones, stone, most, `livingstone/stones/${stone}`);
}

function boardFields(draft: Draft, { names, guide, memory }: Setting<Guide>): Field[] {
  const columns: [number, number] = [1, guide.tent_prices.length];
  const column = memory.column ?? draft.boat;
  const rows = guide.row_bonuses.map((_, index): Field => {
    const row = index + 1;
    return {
      kind: "choice",
      label: t("page-livingstone-edit-site", { column, row }),
      options: [t("page-livingstone-edit-none"), ...names],
      value: ownerOf(draft, column, row) + 1,
      set: (option) => pitch(draft, column, row, option - 1),
    };
  });
  return [
    numberField(t("page-livingstone-edit-boat"), draft, "boat", columns, "livingstone/boat"),
    switchField(t("page-livingstone-edit-boat-stays"), draft, "boat_stays"),
    {
      ...numberField(t("page-livingstone-edit-column"), { column }, "column", columns, "livingstone/tents/0"),
      set: (other: number) => (memory.column = other),
    },
    ...rows,
  ];
}

function supplyFields(draft: Draft, { rules, unplaced }: Setting<Guide>): Field[] {
  const boxable = unplaced.filter((card) => card === "boat-stays");
  const boxed = t("page-livingstone-edit-boxed", { name: cardName("livingstone", "boat-stays") });
  return [
    ...STONES.map((stone) => stoneField(draft.aside, stone, rules)),
    pileField(t("page-editor-discards"), draft.discard.toReversed(), unplaced, (cards) => {
      draft.discard = cards.toReversed();
    }),
    pileField(boxed, draft.boxed, boxable, (cards) => (draft.boxed = cards)),
  ];
}

/** -1 for a bare site. */
function ownerOf({ tents }: Draft, column: number, row: number): number {
  return tents.find((tent) => tent.column === column && tent.row === row)?.seat ?? -1;
}

function pitch(draft: Draft, column: number, row: number, seat: number): void {
  draft.tents = draft.tents.filter((tent) => tent.column !== column || tent.row !== row);
  if (draft.players[seat]) draft.tents.push({ column, row, seat });
}

/** A site takes each player's tent in turn, and then none. The river moves the boat. */
function shortcut(draft: Draft, spot: string): (() => void) | null {
  const [kind, ...numbers] = spot.split("-");
  const [column, row] = numbers.map(Number);
  if (kind === "site") return () => pitch(draft, column, row, ownerOf(draft, column, row) + 1);
  return kind === "river" ? () => (draft.boat = column) : null;
}

function settle(draft: Draft, knower: number | null): void {
  draft.players.forEach((player, seat) => {
    const chest = draft.known.chests[seat];
    const money = player.coins + player.donated;
    if (knower !== null && knower !== seat) {
      player.donated = Math.min(chest.least, money);
      player.coins = money - player.donated;
    }
    chest.least = Math.min(chest.least, player.donated);
    chest.most = Math.min(Math.max(chest.most, player.donated), money);
  });
}

function placed({ players, discard, boxed }: Draft): string[] {
  return [...players.flatMap(({ hand }) => hand), ...discard, ...boxed];
}

function shown(view: View, draft: Draft): View {
  const players = view.players.map((player, seat) => ({ ...player, hand: draft.players[seat].hand }));
  return { ...view, players, legal_moves: [] };
}

export const editing: Editing<Draft, View, Guide> = { draftOf, sheets, shortcut, settle, placed, shown };
