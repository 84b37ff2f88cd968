<!-- A mistake beside the better move, whose line can be stepped through on the table. -->
<script lang="ts">
  import Button from "../controls/Button.svelte";
  import type { Coaching } from "../table/contract";
  import type { CoachedClient } from "./client.svelte";
  import { t } from "../text/wording";
  import { costOf, percent, points } from "./figures";
  import { firstStep, wordsOf } from "./lines";
  import Reasons from "./Reasons.svelte";
  import Steps from "./Steps.svelte";
  import type { Variation } from "./variation.svelte";

  let { client, variation, coaching }: { client: CoachedClient; variation: Variation; coaching: Coaching } =
    $props();

  const { mistake, made, ahead } = $derived(variation);

  async function step() {
    await client.playback.goTo(mistake.at);
    await variation.show(ahead?.length ? [...made, ...firstStep(ahead, coaching)] : []);
  }

  async function playOn() {
    await client.playback.goTo(mistake.at);
    await client.review.playOn();
  }
</script>

<div class="better-line">
  <dl>
    {#each ["played", "better"] as const as kind (kind)}
      <dt class={kind}>{t(`page-coach-${kind}`)}</dt>
      <dd><span>{wordsOf(mistake[kind])[0]}</span> <b>{percent(mistake[kind].chance)}</b></dd>
    {/each}
  </dl>
  <div class="buttons">
    <Button size="small" icon={ahead?.length ? "forward" : "repeat"} onclick={step}>
      {t(ahead?.length ? "page-coach-line-next" : "page-coach-line-again")}
    </Button>
    {#if client.table.seat !== null}
      <Button size="small" disabled={!client.review.mayPlayOn} onclick={playOn}>
        {t("page-coach-play-on")}
      </Button>
    {/if}
  </div>
  <Reasons reasons={mistake.better.reasons} />
  <div aria-live="polite">
    {#if ahead}
      <Steps label={t("page-coach-line")} moves={wordsOf(mistake.better)} next={made.length} />
    {:else}
      {t("page-coach-line-left")}
    {/if}
  </div>
  <p class="note">
    {t("page-coach-loss", { points: costOf(mistake), noise: Math.max(1, points(mistake.noise)) })}
  </p>
</div>

<style>
  .better-line {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap, var(--space-2));
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0 var(--space-2);
    max-width: 32em;
  }
  dt {
    color: var(--bad);
    font-weight: 700;
  }
  .better {
    color: var(--suggested);
  }
  dd {
    display: flex;
    gap: var(--space-2);
    justify-content: space-between;
    overflow-wrap: anywhere;
  }
  dd b {
    white-space: nowrap;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .buttons :global(.button) {
    padding-inline: var(--space-2);
    font-size: 0.8125rem;
  }
  .note {
    font-size: var(--text-xs);
  }
</style>
