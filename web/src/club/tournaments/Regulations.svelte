<!-- How this tournament is played and decided. -->
<script lang="ts">
  import type { TournamentState } from "../../api/schema";
  import { clockSentence } from "../../clocks/setting";
  import { t } from "../../text/wording";
  import Panel from "../Panel.svelte";
  import { duration, isOfDuels } from "./words";

  let { tournament }: { tournament: TournamentState } = $props();

  const plan = $derived(tournament.plan);
  const duels = $derived(isOfDuels(tournament));
  const { bank, days } = $derived(plan.clock);
  const firstMove = $derived(duration(days ? days * 86_400 : Math.min(bank!, plan.no_show_seconds!)));
  const unplayed = $derived(plan.system === "swiss" ? "swiss" : duels ? "duels" : "tables");
</script>

<Panel title={t("page-tournament-regulations")}>
  <dl>
    <dt>{t("page-tournament-rounds")}</dt>
    <dd>
      {t(`page-tournament-${plan.system}-note`)}
      {#if plan.rounds && !tournament.round}{t("page-tournament-rule-rounds", { count: plan.rounds })}{/if}
      {t("page-tournament-rule-pause", { time: duration(plan.pause_seconds!) })}
    </dd>
    <dt>{t("page-clock")}</dt>
    <dd>{clockSentence(plan.clock)} {t("page-tournament-rule-no-show", { time: firstMove })}</dd>
    <dt>{t("page-tournament-points")}</dt>
    <dd>
      {t(duels ? "page-tournament-rule-duels" : "page-tournament-rule-tables")}
      {t(`page-tournament-rule-unplayed-${unplayed}`)}
    </dd>
    <dt>{t("page-tournament-tie-breaks")}</dt>
    <dd>
      <ol>
        {#each tournament.tie_breaks as name (name)}
          <li><b>{t(`page-tournament-${name}`)}.</b> {t(`page-tournament-${name}-note`)}</li>
        {/each}
      </ol>
      {#if !duels}{t("page-tournament-rule-averaged")}{/if}
      {t("page-tournament-rule-shared")}
    </dd>
  </dl>
</Panel>

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 70ch);
    gap: var(--space-2) var(--space-5);
    justify-content: start;
  }
  dt {
    font-weight: 700;
  }
  dd {
    color: var(--muted);
  }
  ol {
    padding-left: 1.2em;
    list-style: decimal;
  }
  b {
    font-weight: 600;
  }
  @media (max-width: 520px) {
    dl {
      grid-template-columns: minmax(0, 1fr);
      gap: 0;
    }
    dd:not(:last-child) {
      margin-bottom: var(--space-3);
    }
  }
</style>
