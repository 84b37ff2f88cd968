<!-- What can be done to the move on show, and whether chance is chosen or falls. -->
<script lang="ts">
  import Button from "../controls/Button.svelte";
  import type { Question } from "../controls/Confirm.svelte";
  import Switch from "../controls/Switch.svelte";
  import { t } from "../text/wording";
  import type { Board } from "./board.svelte";
  import type { Sheet } from "./BoardDialogs.svelte";
  import { depthOf, sizeOf } from "./tree";
  import { moveText } from "./words";

  let {
    board,
    open,
    ask,
  }: { board: Board; open: (sheet: Sheet) => void; ask: (question: Question) => void } = $props();

  const at = $derived(board.at);
  const depth = $derived(depthOf(at));

  function askToCut() {
    const stop = at;
    ask({
      title: t("page-analysis-cut-title"),
      text: t("page-analysis-cut-text", { move: moveText(stop.node), count: sizeOf(stop) - 1 }),
      yes: t("page-analysis-cut"),
      act: () => board.cut(stop),
    });
  }
</script>

<div class="buttons" role="group" aria-label={moveText(at.node)}>
  <Button size="small" onclick={() => open("comment")}>{t("page-analysis-comment")}</Button>
  <Button size="small" disabled={!at.node.chance.length} onclick={() => board.askChance(false)}>
    {t("page-analysis-change")}
  </Button>
  <Button size="small" disabled={!depth} onclick={() => board.promote(false)}>
    {t("page-analysis-promote")}
  </Button>
  <Button size="small" disabled={!at.parent} onclick={askToCut}>{t("page-analysis-cut")}</Button>
  {#if depth > 1}
    <Button size="small" onclick={() => board.promote(true)}>{t("page-analysis-main-line")}</Button>
  {/if}
</div>
<Switch
  label={t("page-analysis-asks-chance", { game: board.study.game })}
  bind:checked={() => board.asksChance, (asks) => (board.asksChance = asks)}
/>

<style>
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin-bottom: 6px;
  }
  .buttons > :global(.button) {
    flex: 1 1 auto;
    padding-inline: 6px;
  }
</style>
