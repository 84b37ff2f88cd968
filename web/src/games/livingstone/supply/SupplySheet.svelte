<!-- The stones and the discards in full. -->
<script lang="ts">
  import Dialog from "../../../controls/Dialog.svelte";
  import { t } from "../../../text/wording";
  import CardRow from "../pieces/CardRow.svelte";
  import { getScene } from "../scene.svelte";
  import StoneCounts from "./StoneCounts.svelte";

  let { onclose }: { onclose: () => void } = $props();
  const scene = getScene();
  const view = $derived(scene.view);
</script>

<Dialog title={t("page-livingstone-supply")} {onclose} wide={view.discard.length > 10}>
  <StoneCounts />
  <p>{t("page-livingstone-white-about")}</p>
  <h3>{t("page-livingstone-discards-order")}</h3>
  <CardRow stacks={view.discard.map((card) => ({ card }))} />
  {#if !view.discard.length}<p>{t("page-livingstone-no-discards")}</p>{/if}
  <p>{t("page-livingstone-deck-size", { count: view.deck_size })}</p>
  {#if view.boxed.length}<p>{t("page-livingstone-boxed", { cards: view.boxed })}</p>{/if}
</Dialog>

<style>
  h3 {
    margin-top: var(--space-4);
  }
  p {
    margin-top: var(--space-2);
    color: var(--muted);
    font-size: var(--text-s);
  }
</style>
