<!-- The review: beside the table, or on a small screen over it, until a mistake is set up there. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Button from "../controls/Button.svelte";
  import Dialog from "../controls/Dialog.svelte";
  import type { Coaching } from "../table/contract";
  import type { CoachedClient } from "./client.svelte";
  import { t } from "../text/wording";
  import BetterLine from "./BetterLine.svelte";
  import Summary from "./Summary.svelte";

  let { client, coaching, compact }: { client: CoachedClient; coaching: Coaching; compact: boolean } =
    $props();

  const review = $derived(client.review);
  const wanting = $derived(!review.problem && !review.state?.review);
  const close = () => (review.open = false);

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

{#if !compact}
  <section class="beside" aria-label={t("page-coach-review")} tabindex="-1" {@attach takeFocus}>
    <div class="head">
      <h2>{t("page-coach-review")}</h2>
      <Button kind="quiet" icon="close" label={t("page-close")} onclick={close} />
    </div>
    <div class="content"><Summary {client} {coaching} /></div>
  </section>
{:else if review.variation}
  <section class="above" aria-label={t("page-coach-review")} tabindex="-1" {@attach takeFocus}>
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
  <Dialog title={t("page-coach-review")} onclose={close}><Summary {client} {coaching} /></Dialog>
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
    padding-left: var(--space-4);
  }
  h2 {
    font-size: var(--text-l);
  }
  .content {
    position: relative;
    padding: var(--space-1) var(--space-4) var(--space-4);
    overflow-y: auto;
    scrollbar-width: thin;
  }
  .above {
    --gap: var(--space-1);
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: start;
    max-height: 24dvh;
    padding: 6px var(--space-2) 6px 0;
    overflow-y: auto;
    border-bottom: 2px solid var(--suggested);
    background: var(--suggested-wash);
    font-size: clamp(var(--text-xs), 2vw, var(--text-s));
  }
</style>
