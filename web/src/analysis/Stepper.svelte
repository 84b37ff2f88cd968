<!-- Steps along the line that is shown. -->
<script lang="ts">
  import Button from "../controls/Button.svelte";
  import { t } from "../text/wording";
  import type { Board } from "./board.svelte";
  import { endOfLine } from "./tree";

  let { board }: { board: Board } = $props();

  const { at, tree } = $derived(board);
  const steps = $derived([
    ["first", at.parent && tree.start],
    ["back", at.parent],
    ["forward", at.children[0]],
    ["last", at.children[0] && endOfLine(at)],
  ] as const);
</script>

<!-- Not `disabled`, which would drop the keyboard's focus at either end. -->
<div data-repeats role="group" aria-label={t("page-step-through")}>
  {#each steps as [way, stop] (way)}
    {#if way === "forward"}<span>{t("page-move", { number: at.number })}</span>{/if}
    <Button
      kind="quiet"
      icon={way}
      label={t(`page-step-${way}`)}
      aria-disabled={!stop}
      onclick={() => board.goTo(stop)}
    />
  {/each}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: center;
  }
  span {
    min-width: 76px;
    font-size: var(--text-s);
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
</style>
