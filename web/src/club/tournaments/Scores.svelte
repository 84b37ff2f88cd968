<!-- One player's points, round by round. -->
<script lang="ts">
  import type { RoundScore, TournamentStanding, TournamentState } from "../../api/schema";
  import { withPrefix } from "../../browser/prefix";
  import { t } from "../../text/wording";
  import { points } from "./words";

  interface Props {
    standing: TournamentStanding;
    tournament: TournamentState;
    /** Each game leads to its table. */
    linked?: boolean;
    /** How many of the latest rounds to show. */
    most?: number;
  }

  let { standing, tournament, linked = false, most = Infinity }: Props = $props();

  const SIGNS: Partial<Record<RoundScore["kind"], string>> = {
    playing: "•",
    "no-show": "×",
    void: "–",
    out: "–",
  };

  const scores = $derived(standing.scores.slice(-most));
  const first = $derived(tournament.round - scores.length + 1);
  const tone = (score: RoundScore) =>
    score.kind !== "played"
      ? score.kind
      : ["lost", "even", "won"][Math.sign(2 * score.points - tournament.win_points) + 1];
</script>

<span class="scores">
  {#each scores as score, index (index)}
    {const label = $derived(
      t("page-tournament-score", { round: first + index, kind: score.kind, points: score.points }),
    )}
    {const sign = $derived(SIGNS[score.kind] ?? points(score.points))}
    {#if linked && score.table}
      <a
        class={["score", tone(score)]}
        href={withPrefix(`/t/${score.table}`)}
        title={label}
        aria-label={label}
      >
        {sign}
      </a>
    {:else}
      <span class={["score", tone(score)]} role="img" title={label} aria-label={label}>{sign}</span>
    {/if}
  {/each}
  {#if standing.walkovers}
    {const label = $derived(t("page-tournament-walkovers", { count: standing.walkovers }))}
    <span class="score bye" role="img" title={label} aria-label={label}>+{standing.walkovers}</span>
  {/if}
</span>

<style>
  .scores {
    display: inline-flex;
    flex-wrap: var(--wrap, wrap);
    gap: 0.15em;
    font-size: 0.875em;
  }
  .score {
    display: grid;
    place-items: center;
    min-width: 1.72em;
    height: 1.72em;
    border-radius: 0.35em;
    color: var(--muted);
    font-weight: 600;
    line-height: 1;
    text-decoration: none;
  }
  .won {
    background: var(--forest);
    color: var(--cream);
  }
  .even {
    background: var(--lime);
    color: var(--ink);
  }
  .lost {
    background: var(--sunken);
  }
  .no-show {
    background: var(--bad-tint);
    color: var(--bad);
  }
  .playing {
    background: var(--lit-wash);
    box-shadow: inset 0 0 0 1px var(--lit);
    color: var(--text);
  }
  .bye,
  .late {
    border: 1px dashed var(--line-strong);
  }
</style>
