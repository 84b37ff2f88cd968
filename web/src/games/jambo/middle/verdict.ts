// What the ending says: who won, who closed, and how the last turn went.
import { t } from "../../../text/wording";
import { playersIn, type Ending, type Reader } from "../../ending";
import type { JamboView } from "../types";

export function verdictOf(ending: Ending, view: Pick<JamboView, "closer" | "players">, reader: Reader) {
  const about = (id: string, seats: number[], values = {}) =>
    t(id, { ...playersIn(seats, reader), ...values });
  const heading = ending.winners.length
    ? about("page-jambo-wins", ending.winners)
    : t("page-jambo-no-winner");
  if (ending.outOfTime?.length) return { heading, reasons: [about("page-out-of-time", ending.outOfTime)] };
  if (ending.resigned.length) return { heading, reasons: [about("page-jambo-gave-up", ending.resigned)] };
  if (ending.reason === "too-long") return { heading, reasons: [t("page-jambo-too-long")] };

  const { closer, players } = view;
  if (closer === null) return { heading, reasons: [] };
  const lead = players[1 - closer].gold - players[closer].gold;
  const lastTurn = lead < 0 ? "fell-short" : lead > 0 ? "overtook" : "drew-level";
  return {
    heading,
    reasons: [
      about("page-jambo-closed", [closer]),
      about(`page-jambo-${lastTurn}`, [1 - closer], { gold: Math.abs(lead) }),
    ],
  };
}
