// What Home says of each table, and which list it is on.
import type { TableSummary } from "../api/schema";
import { clockLabel } from "../clocks/setting";
import { ownSeat, seatNames } from "../table/names";
import { catalogue } from "../text/catalogue.svelte";
import { joined, t } from "../text/wording";

/** What, besides my move, calls me to a table with friends. Each has a message `page-call-…`. */
export type Call = "undo" | "stand-in" | "chat";

export function callsOf(table: TableSummary): Call[] {
  if (table.private) return [];
  const running = table.status !== "over";
  const calls: [Call, unknown][] = [
    ["undo", table.undo_request?.waiting_for.some((seat) => table.seats[seat].mine)],
    ["stand-in", running && table.seats.some(({ mine, bot, resigned }) => mine && bot && !resigned)],
    ["chat", table.unread_chat],
  ];
  return calls.filter(([, due]) => due).map(([call]) => call);
}

export interface Lists {
  waiting: TableSummary[];
  running: TableSummary[];
  finished: TableSummary[];
}

/** Bots do not mind waiting, so games with friends come first, and above all those that cannot go on without me. */
export function sorted(tables: TableSummary[]): Lists {
  const blocked = (table: TableSummary) => !table.private && (table.my_turn || callsOf(table)[0] === "undo");
  const waits = (table: TableSummary) => blocked(table) || callsOf(table).length > 0;
  const latest = [...tables].sort((a, b) => b.updated_at - a.updated_at);
  const rest = latest.filter((table) => !waits(table));
  return {
    waiting: latest.filter(waits).sort((a, b) => +blocked(b) - +blocked(a)),
    running: rest.filter(({ status }) => status !== "over").sort((a, b) => +a.private - +b.private),
    finished: rest.filter(({ status }) => status === "over"),
  };
}

/** "Jambo with Ana". */
export function title({ game, seats }: TableSummary): string {
  const me = ownSeat(seats);
  const bots = seats.filter((seat) => seat.kind === "bot");
  const names = seatNames(seats).filter((_, seat) => seat !== me && seats[seat].kind === "person");
  if (bots.length > 1) names.push(t("page-bot-count", { count: bots.length }));
  else if (bots.length) names.push(t("page-bot", { level: bots[0].bot }));
  return names.length
    ? t("page-game-with", { game: t(`${game}-title`), names: joined(names) })
    : t(`${game}-title`);
}

/** What tells a game from others with the same players: its scores, its length and when it began. */
export function details(table: TableSummary): string[] {
  const { game, seats, scores, move_count } = table;
  const names = seatNames(seats);
  const me = ownSeat(seats);
  if (me !== null) names[me] = t("page-you");
  const date = new Intl.DateTimeFormat(catalogue.locale, {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  }).format(table.created_at * 1000);
  return [
    scores && move_count
      ? t("page-scores", {
          game,
          scores: scores.map((score, seat) => `${names[seat]}\u00a0${score}`).join(", "),
        })
      : "",
    t("page-move-count", { count: move_count }),
    table.rated ? t("page-rated") : "",
    table.time_control ? clockLabel(table.time_control) : "",
    table.is_rematch ? t("page-rematch") : "",
    table.changed_rules ? t("page-own-values-tag") : "",
    t("page-begun", { date }),
  ].filter(Boolean);
}
