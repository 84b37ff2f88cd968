import { expect, test } from "vitest";
import { newTable, repeatedName, usualSeats, type Company } from "./plan";

const asked = (company: Company) =>
  newTable(
    "jambo",
    { seats: usualSeats(company, 2, "casual", "Ana"), hints: false, tempo: "slow", awaySeconds: 60 },
    "standard",
  );

test("the company decides how a reaction is asked for", () => {
  const companies = ["bots", "device", "friends"] as const;
  expect(companies.map((company) => asked(company).reactions)).toEqual(["quick", "asked", "slow"]);
});

test("I have a name only among people", () => {
  expect(asked("bots").names).toEqual([null, null]);
  expect(asked("friends").names).toContain("Ana");
});

test("names that read alike are one name, but seats without a name are not", () => {
  expect(repeatedName(["Ana Li", "Bo", " ana  li"])).toBe("ana  li");
  expect(repeatedName(["Ana", "", " "])).toBeUndefined();
});
