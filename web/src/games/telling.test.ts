import { expect, test } from "vitest";
import { sentencesOf } from "./telling";

test("a board tells a lot as its wares, and a stand-in's move as the bot's", () => {
  const sales = [1, 2].map((move) => ({ code: "sell", move, seat: 0, card: "tea+tea+tea", price: 10 }));
  const told = sentencesOf("jambo", sales, { names: ["Ana", "Bo"], seat: 0, standInMoves: [2] });
  expect([...told.values()]).toEqual(["You sold 3 tea for 10.", "Your bot sold 3 tea for 10."]);
});
