import { expect, test } from "vitest";
import type { MyTournament } from "../../api/schema";
import { reception, type Place } from "./ushering";

const LIVE: MyTournament = {
  id: "cup",
  name: "Cup",
  live: true,
  round: 2,
  next_round_at: null,
  table: "mine",
  first_move_seconds: 180,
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
