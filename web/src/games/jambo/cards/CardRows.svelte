<!-- Cards laid side by side, as large as their box allows. -->
<script lang="ts">
  import { tick, type Snippet } from "svelte";
  import { flip } from "svelte/animate";
  import { fade } from "svelte/transition";
  import ScrollBox from "../../ScrollBox.svelte";
  import type { Piece } from "../pieces";
  import { getScene } from "../scene";
  import { fitCards, GAP } from "./fit";

  interface Props {
    pieces: Piece[];
    label: string;
    card: Snippet<[Piece]>;
    /** Tells the width that the cards have, from which the height that they need follows. */
    width?: number;
  }

  let { pieces, label, card, width = $bindable(0) }: Props = $props();
  const scene = getScene();
  let height = $state(0);
  const fit = $derived(fitCards(pieces.length, { width, height }));

  function showSuggested(list: HTMLElement) {
    void [scene.suggested, fit];
    tick().then(() => list.querySelector("[data-suggested]")?.scrollIntoView({ block: "nearest" }));
  }
</script>

<div class="box" bind:clientWidth={width} bind:clientHeight={height}>
  <div class="margin">
    <ScrollBox>
      <ul
        aria-label={label}
        style:gap="{GAP.y}px {GAP.x}px"
        style:max-width="{fit.columns * (fit.width + GAP.x)}px"
        {@attach showSuggested}
      >
        {#each pieces as piece (piece.key)}
          <li
            style:width="{fit.width}px"
            style:height="{fit.height}px"
            animate:flip={{ duration: scene.pace / 2 }}
            in:fade={{ delay: scene.pace * 0.5, duration: scene.pace * 0.4 }}
          >
            {@render card(piece)}
          </li>
        {/each}
      </ul>
    </ScrollBox>
  </div>
</div>

<style>
  .box {
    position: relative;
    flex: 1;
    align-self: stretch;
    min-width: 0;
  }
  /* Wider than the box, so that rings, tags and lifted cards are not cut off. */
  .margin {
    position: absolute;
    inset: -1.1em -6px -5px;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    place-self: center;
    justify-content: center;
    width: 100%;
    padding: 1.1em 0 5px;
  }
</style>
