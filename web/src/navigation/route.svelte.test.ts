import { expect, test, vi } from "vitest";
import { tableToken } from "../api/keys";
import { route } from "./route.svelte";
import { closeOnBack, closeSheets } from "./sheets";

function arrive(address: string) {
  history.replaceState(null, "", address);
  route.read();
}

test.each([
  ["/", null, null],
  ["/t/ab-1/", "ab-1", null],
  ["/learn/jambo/lessons/stands", null, ["jambo", "lessons", "stands"]],
])("%s names its screen", (address, table, learn) => {
  arrive(address);
  expect([route.table, route.learn]).toEqual([table, learn]);
});

test("a link's token is kept and leaves the address, but an invitation stays until it is used", () => {
  arrive("/t/ab#token=secret");
  expect([tableToken("ab"), location.hash]).toEqual(["secret", ""]);
  arrive("/t/ab#invite=come");
  expect([route.invite, location.hash]).toEqual(["come", "#invite=come"]);
});

test("all sheets are closed from the top down", () => {
  const closed: string[] = [];
  const forget = ["menu", "question"].map((sheet) => closeOnBack(() => closed.push(sheet)));
  expect(closeSheets()).toBe(true);
  expect(closed).toEqual(["question", "menu"]);
  for (const each of forget) each();
  expect(closeSheets()).toBe(false);
});

test("the next screen takes the place of a closed sheet in the history", () => {
  arrive("/");
  closeOnBack(vi.fn())();
  const entries = history.length;
  route.go("/t/ab");
  expect([history.length, route.table]).toEqual([entries, "ab"]);
});
