<!-- All that a review found about one seat. The chart comes after the choice of seat, if it is shown here. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Choice from "../controls/Choice.svelte";
  import type { Coaching } from "../table/contract";
  import { t } from "../text/wording";
  import type { CoachedClient } from "./client.svelte";
  import Mistakes from "./Mistakes.svelte";
  import Story from "./Story.svelte";

  let { client, coaching, chart }: { client: CoachedClient; coaching: Coaching; chart?: Snippet } = $props();

  const { review, names } = $derived(client);
  const verdict = $derived(review.verdict);
  const seats = $derived(review.state?.review?.verdicts.map(({ seat }) => seat) ?? []);
</script>

<div class="summary">
  {#if verdict && seats.length > 1}
    <Choice
      bare
      legend={t("page-coach-whose")}
      options={seats}
      label={(seat) => names[seat]}
      bind:value={() => verdict.seat, (seat) => review.judge(seat)}
    />
  {/if}
  {@render chart?.()}
  {#if verdict}
    <div><Story {verdict} /></div>
    <div><Mistakes {client} {verdict} {coaching} /></div>
    {#if client.table.view.rules !== "standard"}<p class="note">{t("coach-changed-values")}</p>{/if}
  {/if}
</div>

<style>
  .summary {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    font-size: var(--text-s);
  }
  .summary :global(fieldset) {
    overflow-wrap: anywhere;
  }
</style>
