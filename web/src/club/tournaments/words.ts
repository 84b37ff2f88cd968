// How a tournament's terms, times and figures are worded.
import type { TournamentPlan, TournamentState } from "../../api/schema";
import { clockLabel } from "../../clocks/setting";
import { catalogue } from "../../text/catalogue.svelte";
import { span } from "../../text/time";
import { joined, t } from "../../text/wording";

type Summary = Pick<TournamentState, "status" | "winners">;

export function pathOf(id: string): string {
  return `/club/tournaments/${id}`;
}

export function nameOf(name: string | null): string {
  return name ?? t("page-tournament-former-member");
}

export function figure(value: number): string {
  return new Intl.NumberFormat(catalogue.locale, { maximumFractionDigits: 2 }).format(value);
}

/** "2½". Points are whole or halves. */
export function points(value: number): string {
  return value % 1 ? `${Math.floor(value) || ""}½` : `${value}`;
}

/** "Fri 8 Jan, 19:30". */
export function when(time: number): string {
  const date = new Date(time * 1000);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const day = { weekday: "short", day: "numeric", month: "short", year } as const;
  return new Intl.DateTimeFormat(catalogue.locale, { ...day, hour: "numeric", minute: "2-digit" }).format(
    date,
  );
}

/** In round figures, but exact under a minute. */
export function duration(seconds: number): string {
  if (seconds >= 60) return span(seconds);
  const style = { style: "unit", unit: "second", unitDisplay: "long" } as const;
  return new Intl.NumberFormat(catalogue.locale, style).format(seconds);
}

/** "Jambo · Swiss · 5+20 · Rated". */
export function terms(plan: TournamentPlan): string {
  const rules = plan.rules === "standard" ? [] : [t(`${plan.game}-preset-${plan.rules}`)];
  const rated = t(plan.rated ? "page-tournament-rated" : "page-tournament-unrated");
  const system = t(`page-tournament-${plan.system}`);
  return [t(`${plan.game}-title`), ...rules, system, clockLabel(plan.clock), rated].join(" · ");
}

export function outcome({ status, winners }: Summary): string {
  if (status === "cancelled") return t("page-tournament-cancelled");
  if (!winners.length) return t("page-tournament-over");
  return t("page-tournament-won-by", { count: winners.length, names: joined(winners.map(nameOf)) });
}

export function isClosed({ status }: Summary): boolean {
  return status === "over" || status === "cancelled";
}

export function isOfDuels(tournament: TournamentState): boolean {
  return tournament.win_points === 1;
}

/** Where the tournament stands, in one line. `now` is the server's time. */
export function progress(tournament: TournamentState, now: number): string {
  const { round, rounds, next_round_at: next, latest_round: latest, plan } = tournament;
  if (isClosed(tournament)) return outcome(tournament);
  if (!round && (next === null || next - now >= 3600)) {
    const due = plan.starts_at <= now;
    return t(due ? "page-tournament-needs-players" : "page-tournament-starts-on", {
      when: when(plan.starts_at),
    });
  }
  if (next === null) {
    const exact = plan.system === "swiss" || isOfDuels(tournament);
    const count = latest?.matches.filter(({ over }) => !over).length;
    return t("page-tournament-round-running", { round, rounds, exact, count });
  }
  if (rounds <= round) return t("page-tournament-ending");
  const seconds = Math.ceil(next - now);
  if (seconds <= 0) return t("page-tournament-round-starting", { round: round + 1 });
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return t("page-tournament-round-in", { round: round + 1, time: seconds < 3600 ? clock : span(seconds) });
}
