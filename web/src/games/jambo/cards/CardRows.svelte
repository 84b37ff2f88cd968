<!-- Cards laid side by side, as large as their box allows. -->
<script lang="ts" generics="Item extends { key: string }">
  import type { Snippet } from "svelte";
  import { flip } from "svelte/animate";
  import { fade } from "svelte/transition";
  import { fitCards } from "./fit";
  import { getScene } from "../scene";

  const GAP = { x: 7, y: 9 };
  const WIDEST = 170;

  let { items, label, item }: { items: Item[]; label: string; item: Snippet<[Item]> } = $props();
  const scene = getScene();
  let width = $state(0);
  let height = $state(0);
  const fit = $derived(fitCards(items.length, { width, height }, GAP, WIDEST));
</script>

<div class="box" bind:clientWidth={width} bind:clientHeight={height}>
  <div class="scroller">
    <ul
      aria-label={label}
      style:gap="{GAP.y}px {GAP.x}px"
      style:max-width="{fit.columns * (fit.width + GAP.x)}px"
    >
      {#each items as shown (shown.key)}
        <li
          style:width="{fit.width}px"
          style:height="{fit.height}px"
          animate:flip={{ duration: scene.pace / 2 }}
          in:fade={{ delay: scene.pace * 0.5, duration: scene.pace * 0.4 }}
        >
          {@render item(shown)}
        </li>
      {/each}
    </ul>
  </div>
</div>

<style>
  .box {
    position: relative;
    flex: 1;
    align-self: stretch;
    min-width: 0;
  }
  /* Wider than the box, so that rings and lifted cards are not cut off. */
  .scroller {
    position: absolute;
    inset: -0.9em -6px -5px;
    display: flex;
    padding: 0.9em 6px 5px;
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  ul {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    justify-content: center;
    margin: auto;
  }
</style>
