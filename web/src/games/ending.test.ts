import { afterEach, expect, test } from "vitest";
import { catalogue } from "../text/catalogue.svelte";
import { endingOf, type Ending } from "./ending";
import { verdictOf as jamboVerdict } from "./jambo/middle/verdict";
import type { JamboView } from "./jambo/types";
import { fateOf, verdictOf as livingstoneVerdict } from "./livingstone/ending/verdict";

const RESULT = { winners: [0], scores: [50, 20, 30], eliminated: [2] };
const AT_ONE_DEVICE = { names: ["Ana", "Bo", "Cy"], seat: 1, me: null };
const played = (winners: number[], resigned: number[] = []): Ending => ({
  reason: "played",
  winners,
  resigned,
});
const spoken = ({ heading, reasons }: { heading: string; reasons: string[] }) => [heading, ...reasons];

function closedByAna(anas: number, bos: number) {
  return { closer: 0, players: [{ gold: anas }, { gold: bos }] } as Pick<JamboView, "closer" | "players">;
}

afterEach(() => catalogue.load("en"));

test("the table's outcome overrules the game's result, which stands where there is no table", () => {
  const view = { result: RESULT };
  const outcome = { reason: "played" as const, winners: [1] };
  expect(endingOf({ view, outcome, resigned: [0] })).toEqual(played([1], [0]));
  expect(endingOf({ view })).toEqual(played([0]));
  expect(endingOf({ view: { result: null }, outcome: null })).toBeNull();
});

test("a leader who resigned is not crowned", () => {
  const ending = played([1], [0]);
  expect([0, 1, 2].map((seat) => fateOf(seat, ending, RESULT))).toEqual(["resigned", "winner", "out"]);
  expect(spoken(livingstoneVerdict(ending, RESULT, AT_ONE_DEVICE))).toEqual([
    "Bo won with 20 points.",
    "Ana resigned.",
    "Cy gave the Queen least, and went out.",
  ]);
});

test.each([
  [55, 0, "Ana wins", "Bo ended the last turn 7 gold short."],
  [62, 1, "Bo wins", "Bo drew level in the last turn, which wins a tie."],
  [65, 1, "Bo wins", "Bo ended the last turn 3 gold ahead."],
])("Jambo's ending says who closed, and how a last turn that reached %i went", (gold, winner, won, how) => {
  const verdict = jamboVerdict(played([winner]), closedByAna(62, gold), AT_ONE_DEVICE);
  expect(spoken(verdict)).toEqual([won, "Ana closed the game.", how]);
});

test.each([
  ["en", "You win!", "You and Ana won with 50 points."],
  ["es", "¡Has ganado!", "Tú y Ana habéis ganado con 50 puntos."],
  ["it", "Hai vinto!", "Tu e Ana avete vinto con 50 punti."],
])("in %s the reader comes first, and the verb agrees", async (language, alone, together) => {
  await catalogue.load(language);
  const reader = { names: ["Ana", { en: "You", es: "Tú", it: "Tu" }[language]!], seat: 1 };
  const tie = { ...RESULT, scores: [50, 50], eliminated: [] };
  expect(jamboVerdict(played([1]), closedByAna(62, 65), reader).heading).toBe(alone);
  expect(livingstoneVerdict(played([0, 1]), tie, reader).heading).toBe(together);
});
