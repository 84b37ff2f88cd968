<!-- The review: beside the table, or on an upright screen above it, with the mistakes in a sheet. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Button from "../controls/Button.svelte";
  import Dialog from "../controls/Dialog.svelte";
  import { closeOnBack } from "../navigation/sheets";
  import type { Coaching } from "../table/contract";
  import type { CoachedClient } from "./client.svelte";
  import { t } from "../text/wording";
  import BetterLine from "./BetterLine.svelte";
  import ReviewChart from "./ReviewChart.svelte";
  import Summary from "./Summary.svelte";

  let { client, coaching, above }: { client: CoachedClient; coaching: Coaching; above: boolean } = $props();

  const review = $derived(client.review);
  const wanting = $derived(!review.problem && !review.state?.review);
  const close = () => (review.open = false);
  /** Whether the sheet is open. It comes back when a mistake that was chosen in it is left. */
  let listing = $state(false);

  $effect(() => closeOnBack(close));
  $effect(() => {
    if (above && review.variation) return closeOnBack(() => review.study(null));
  });

  $effect(() => {
    if (wanting) return untrack(() => review.fetch());
  });

  function takeFocus(panel: HTMLElement) {
    const opener = document.activeElement as HTMLElement;
    // After a dialog that is closing has handed the focus back.
    queueMicrotask(() => panel.focus({ preventScroll: true }));
    return () => opener.focus({ preventScroll: true });
  }
</script>

{#snippet playOn()}
  {#if review.verdict && client.table.seat !== null}
    <Button size="small" disabled={!review.mayPlayOn} onclick={() => review.playOn()}>
      {t("page-coach-play-on")}
    </Button>
  {/if}
  {#if above}
    <Button size="small" icon="branch" label={t("page-analyse")} onclick={() => review.analyse()} />
  {:else}
    <Button size="small" icon="branch" onclick={() => review.analyse()}>{t("page-analyse")}</Button>
  {/if}
{/snippet}

{#if !above}
  <section class="beside" aria-label={t("page-coach-review")} tabindex="-1" {@attach takeFocus}>
    <div class="head">
      <h2>{t("page-coach-review")}</h2>
      <Button kind="quiet" icon="close" label={t("page-close")} onclick={close} />
    </div>
    <div class="content">
      <Summary {client} {coaching}>
        {#snippet chart()}
          <ReviewChart {client} />
          {#if review.verdict}
            <div class="buttons">
              <span class="note">{t("page-coach-pick-turn")}</span>
              {@render playOn()}
            </div>
          {/if}
        {/snippet}
      </Summary>
    </div>
  </section>
{:else if review.variation}
  <section class="above line" aria-label={t("page-coach-review")} tabindex="-1" {@attach takeFocus}>
    <Button
      kind="quiet"
      size="small"
      icon="back"
      label={t("page-coach-back")}
      onclick={() => review.study(null)}
    />
    <BetterLine {client} variation={review.variation} {coaching} />
  </section>
{:else}
  <section class="above" aria-label={t("page-coach-review")} tabindex="-1" {@attach takeFocus}>
    <ReviewChart {client} slim />
    <div class="buttons">
      {#if review.verdict}
        <Button size="small" kind="primary" onclick={() => (listing = true)}>
          {t("page-coach-see-mistakes", { count: review.verdict.mistake_count })}
        </Button>
      {/if}
      {@render playOn()}
      <span class="close">
        <Button kind="quiet" size="small" icon="close" label={t("page-close")} onclick={close} />
      </span>
    </div>
  </section>
  {#if listing}
    <Dialog title={t("page-coach-review")} onclose={() => (listing = false)}>
      <Summary {client} {coaching} />
    </Dialog>
  {/if}
{/if}

<style>
  .beside {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-left: clamp(8px, 1.2vw, 16px);
  }
  h2 {
    font-size: var(--text-l);
  }
  .content {
    position: relative;
    padding: var(--space-1) clamp(8px, 1.2vw, 16px) var(--space-4);
    overflow-y: auto;
    scrollbar-width: thin;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    align-items: center;
  }
  .buttons .note {
    flex: 1 1 120px;
    font-size: var(--text-xs);
    line-height: 1.2;
  }
  .close {
    margin-left: auto;
  }
  .above {
    --gap: var(--space-1);
    display: grid;
    gap: var(--space-2);
    max-height: var(--coach-height);
    padding: var(--space-1) var(--space-2);
    overflow-y: auto;
    border-bottom: 2px solid var(--suggested);
    background: var(--surface);
    font-size: clamp(var(--text-xs), 2vw, var(--text-s));
  }
  .line {
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0;
    align-items: start;
    padding-left: 0;
    background: var(--suggested-wash);
  }
</style>
