<!-- A tournament's name and terms, and where it stands. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { TournamentState } from "../../api/schema";
  import Icon from "../../controls/Icon.svelte";
  import { progress, terms } from "./words";

  let { tournament, now, children }: { tournament: TournamentState; now: number; children: Snippet } =
    $props();
  const id = $props.id();
</script>

<section aria-labelledby={id}>
  <div class={["top", { won: tournament.winners.length }]}>
    <span class="emblem"><Icon name="trophy" /></span>
    <div>
      <h2 {id}>{tournament.plan.name}</h2>
      <p class="terms">{terms(tournament.plan)}</p>
    </div>
    <p class="progress">{progress(tournament, now)}</p>
  </div>
  {@render children()}
</section>

<style>
  section {
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-3);
    background: var(--surface);
    box-shadow: var(--shadow-1);
  }
  .top {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) fit-content(45%);
    gap: var(--space-3) var(--space-4);
    align-items: center;
    padding: clamp(var(--space-4), 3vw, var(--space-5));
    background: var(--indigo);
    color: var(--cream);
    overflow-wrap: anywhere;
  }
  .emblem {
    display: grid;
    place-items: center;
    width: 2em;
    height: 2em;
    border-radius: 50%;
    background: var(--gold);
    color: var(--ink);
    font-size: clamp(1.4rem, 4vw, 2rem);
  }
  h2 {
    font-size: var(--text-xl);
  }
  .terms {
    color: var(--sand);
  }
  .progress {
    font-size: var(--text-l);
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    line-height: 1.2;
    text-align: end;
  }
  .won .progress {
    color: var(--gold);
    font-size: var(--text-xl);
  }
  @media (max-width: 700px) {
    .top {
      grid-template-columns: auto minmax(0, 1fr);
    }
    .progress {
      grid-column: 1 / -1;
      text-align: start;
    }
  }
</style>
