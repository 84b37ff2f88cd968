<!-- A review's chart, which takes the table to a turn, or until then its progress. -->
<script lang="ts">
  import Button from "../controls/Button.svelte";
  import { t } from "../text/wording";
  import Chart from "./Chart.svelte";
  import type { CoachedClient } from "./client.svelte";
  import { percent } from "./figures";

  let { client, slim = false }: { client: CoachedClient; slim?: boolean } = $props();

  const { review, playback, names } = $derived(client);
  const { state: answer, verdict } = $derived(review);

  function go(at: number) {
    review.study(null);
    void playback.goTo(at);
  }
</script>

{#if answer?.review && verdict}
  <div><Chart moments={answer.review.moments} {verdict} {names} at={playback.at} {go} {slim} /></div>
{:else if review.problem}
  <p role="alert">{review.problem}</p>
  <Button size="small" onclick={() => (review.problem = null)}>{t("page-try-again")}</Button>
{:else}
  <label>
    {answer?.ahead ? t("page-coach-review-queued", { count: answer.ahead }) : t("page-coach-reviewing")}
    <progress value={answer?.progress ?? 0}></progress>
    <span class="note" aria-hidden="true">{percent(answer?.progress ?? 0)}</span>
  </label>
{/if}

<style>
  label {
    display: grid;
    gap: var(--space-1);
    text-align: center;
  }
  progress {
    width: 100%;
    height: 10px;
    overflow: hidden;
    border: 0;
    border-radius: 5px;
    appearance: none;
    background: var(--line);
  }
  progress::-webkit-progress-bar {
    background: none;
  }
  progress::-webkit-progress-value {
    background: var(--suggested);
    transition: width var(--slow);
  }
  progress::-moz-progress-bar {
    background: var(--suggested);
  }
</style>
