import { expect, test } from "vitest";
import type { MyTournament } from "../../api/schema";
import { newsOf, reception, type Place } from "./ushering";

const LIVE: MyTournament = {
  id: "cup",
  name: "Cup",
  live: true,
  round: 2,
  next_round_at: null,
  table: "mine",
  first_move_seconds: 180,
  bye: false,
  missed_table: null,
};
const DAYS = { ...LIVE, live: false };
const HOME: Place = { table: null, playing: false, club: null };

test.each([
  ["at home", LIVE, {}, "go"],
  ["watching another game", LIVE, { table: "other" }, "go"],
  ["playing another game", LIVE, { table: "other", playing: true }, "offer"],
  ["already there", LIVE, { table: "mine", playing: true }, "nothing"],
  ["showing the projector", LIVE, { club: ["tournaments", "cup", "projector"] }, "nothing"],
  ["with a bye", { ...LIVE, table: null }, {}, "nothing"],
  ["at home, over days", DAYS, {}, "nothing"],
  ["on its page, over days", DAYS, { club: ["tournaments", "cup"] }, "go"],
])("a new round for someone %s", (_, mine, place, expected) => {
  expect(reception(mine, { ...HOME, ...place })).toBe(expected);
});

const BYE = { ...LIVE, table: null, bye: true };
const MISSED = { ...LIVE, table: null, missed_table: "missed" };

test.each([
  ["with a table", LIVE, {}, undefined],
  ["with a bye", BYE, {}, "bye"],
  ["with a bye, playing another game", BYE, { table: "other", playing: true }, undefined],
  ["who did not come, playing another game", MISSED, { table: "other", playing: true }, "no-show"],
  ["who did not come, on its page", MISSED, { club: ["tournaments", "cup"] }, undefined],
])("the news for someone %s", (_, mine, place, expected) => {
  expect(newsOf(mine, { ...HOME, ...place })?.kind).toBe(expected);
});
