import { beforeEach, expect, test } from "vitest";
import type { GameInfo } from "../api/schema";
import { ChosenRules, OWN } from "./chosen.svelte";

const standard = { goal_gold: 60, start_gold: 20, cards: { ape: 1, lion: 1 } };
const game = { name: "jambo", presets: { standard }, editions: [{ standard }] } as unknown as GameInfo;

function withStored(values: Record<string, unknown>): ChosenRules {
  new ChosenRules(game).use(values);
  return new ChosenRules(game);
}

beforeEach(() => localStorage.clear());

test("values that version 0.1 stored are chosen again", () => {
  localStorage["karibu.own-values.jambo"] = '{"goal_gold":70}';
  localStorage["karibu.plays-own-values.jambo"] = "true";
  const rules = new ChosenRules(game);
  expect([rules.choice, rules.forTable, rules.edited]).toEqual([OWN, { goal_gold: 70 }, false]);
});

test("edits outlast the page and a change of preset, and reach no table until they are used", () => {
  const rules = withStored({ goal_gold: 70 });
  rules.draft.start_gold = 5;
  rules.keepDraft();
  const later = new ChosenRules(game);
  expect(later.forTable).toEqual({ goal_gold: 70 });
  later.choice = "standard";
  expect([later.draft.start_gold, later.edited]).toEqual([5, true]);
  later.dropDraft();
  expect(new ChosenRules(game).draft).toEqual(standard);
});

test("with no edits, the form shows the preset that is chosen", () => {
  const rules = withStored({ goal_gold: 70 });
  rules.choice = "standard";
  expect([rules.draft, rules.edited]).toEqual([standard, false]);
});

test("only stored values that would change count as replaced", () => {
  const rules = withStored({ goal_gold: 70, cards: { ape: 2 } });
  const replaced = (values: string | Record<string, unknown>) =>
    rules.replacedBy(values).map(({ path }) => path.join("."));
  expect(replaced({ goal_gold: 70, start_gold: 5, cards: { ape: 2, lion: 0 } })).toEqual([]);
  expect(replaced({ goal_gold: 80, cards: { ape: 2 } })).toEqual(["goal_gold"]);
  expect(replaced({ start_gold: 5 })).toEqual(["goal_gold", "cards.ape"]);
  expect(replaced("standard")).toEqual([]);
});

test("values that another tab stored meanwhile count too", () => {
  const rules = new ChosenRules(game);
  withStored({ goal_gold: 70 });
  expect(rules.replacedBy({ start_gold: 5 })).toHaveLength(1);
});

test("what stored values leave out comes from their own edition", () => {
  const latest = { standard: { ...standard, goal_gold: 70 } };
  const rules = new ChosenRules({ ...game, presets: latest, editions: [{ standard }, latest] });
  expect(rules.inFull("standard")).toEqual(latest.standard);
  expect(rules.inFull({ start_gold: 5 })).toEqual({ ...standard, start_gold: 5 });
  expect(rules.inFull({ edition: 2, start_gold: 5 })).toEqual({ ...latest.standard, start_gold: 5 });
});
