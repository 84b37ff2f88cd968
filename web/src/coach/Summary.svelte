<!-- A review's progress, and then all that it found. -->
<script lang="ts">
  import Button from "../controls/Button.svelte";
  import Choice from "../controls/Choice.svelte";
  import type { Coaching } from "../table/contract";
  import type { CoachedClient } from "./client.svelte";
  import { t } from "../text/wording";
  import Chart from "./Chart.svelte";
  import { percent } from "./figures";
  import LuckAndSkill from "./LuckAndSkill.svelte";
  import Mistakes from "./Mistakes.svelte";

  let { client, coaching }: { client: CoachedClient; coaching: Coaching } = $props();

  const { review, playback, names } = $derived(client);
  const { state: answer, verdict } = $derived(review);

  function go(at: number) {
    review.study(null);
    void playback.goTo(at);
  }
</script>

<div class="summary">
  {#if answer?.review && verdict}
    {const { moments, verdicts } = $derived(answer.review)}
    {#if verdicts.length > 1}
      <Choice
        bare
        legend={t("page-coach-whose")}
        options={verdicts.map(({ seat }) => seat)}
        label={(seat) => names[seat]}
        bind:value={() => verdict.seat, (seat) => review.judge(seat)}
      />
    {/if}
    <div>
      <Chart {moments} {verdict} {names} at={playback.at} {go} />
      {#if client.table.seat !== null}
        <div class="play-on">
          <span class="note">{t("page-coach-pick-turn")}</span>
          <Button size="small" disabled={!review.mayPlayOn} onclick={() => review.playOn()}>
            {t("page-coach-play-on")}
          </Button>
        </div>
      {/if}
    </div>
    <div><LuckAndSkill {verdict} /></div>
    <div><Mistakes {client} {verdict} {coaching} /></div>
  {:else if review.problem}
    <p role="alert">{review.problem}</p>
    <Button onclick={() => (review.problem = null)}>{t("page-try-again")}</Button>
  {:else}
    <label>
      {answer?.ahead ? t("page-coach-review-queued", { count: answer.ahead }) : t("page-coach-reviewing")}
      <progress value={answer?.progress ?? 0}></progress>
      <span class="note" aria-hidden="true">{percent(answer?.progress ?? 0)}</span>
    </label>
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
  .play-on {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
    margin-top: var(--space-3);
  }
  .play-on .note {
    flex: 1;
    font-size: var(--text-xs);
    line-height: 1.2;
  }
  label {
    display: grid;
    gap: var(--space-2);
    padding-block: var(--space-5);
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
