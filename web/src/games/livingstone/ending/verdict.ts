// What the final scores say of a game's ending.
import { t } from "../../../text/wording";
import { playersIn, type Ending, type Reader } from "../../ending";
import type { View } from "../types";

export type Fate = "winner" | "resigned" | "late" | "out";

export function fateOf(seat: number, ending: Ending, result: View["result"]): Fate | null {
  if (ending.winners.includes(seat)) return "winner";
  if (ending.resigned.includes(seat)) return "resigned";
  if (ending.outOfTime?.includes(seat)) return "late";
  return result?.eliminated.includes(seat) ? "out" : null;
}

/** `result` is null for a game that was not played out. */
export function verdictOf(ending: Ending, result: View["result"], reader: Reader) {
  const { winners, resigned } = ending;
  const about = (id: string, seats: number[], values = {}) =>
    t(id, { ...playersIn(seats, reader), ...values });

  let heading = t("page-livingstone-no-winner");
  if (winners.length && result)
    heading = about("page-livingstone-won", winners, { points: result.scores[winners[0]] });
  else if (winners.length) heading = about("page-livingstone-won-early", winners);

  const reasons = resigned.length ? [about("page-livingstone-gave-up", resigned)] : [];
  if (ending.outOfTime?.length) reasons.push(about("page-out-of-time", ending.outOfTime));
  if (ending.reason === "too-long") reasons.push(t("page-livingstone-too-long"));
  // When all the others have resigned, the one who gave least wins after all.
  const out = result?.eliminated.filter((seat) => !winners.includes(seat)) ?? [];
  if (out.length) reasons.push(about("page-livingstone-went-out", out));
  else if (result && !result.eliminated.length) reasons.push(t("page-livingstone-nobody-out"));
  return { heading, reasons };
}
