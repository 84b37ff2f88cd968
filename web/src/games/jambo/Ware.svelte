<!-- One ware, which is a button while it can be picked. -->
<script lang="ts">
  import { t } from "../../text/wording";
  import { art } from "../../theme/art";
  import type { Piece } from "./pieces";
  import { getSelection } from "./selection.svelte";
  import Tick from "./Tick.svelte";

  let { piece }: { piece: Piece } = $props();
  const selection = getSelection();
  const name = $derived(t(`jambo-piece-${piece.name}`));
  const picked = $derived(selection.isPicked(piece));
</script>

{#snippet picture()}
  <img src={art(`jambo/wares/${piece.name}`)} alt={name} title={name} draggable="false" />
{/snippet}

{#if selection.canPick(piece)}
  <button
    type="button"
    class={["ware", { picked }]}
    data-piece={piece.name}
    data-lit
    data-pickable
    data-suggested={selection.isSuggested(piece) || undefined}
    aria-pressed={picked}
    onclick={() => selection.touch(piece)}
  >
    {@render picture()}
    {#if picked}<Tick />{/if}
  </button>
{:else}
  <span class="ware">{@render picture()}</span>
{/if}

<style>
  .ware {
    position: relative;
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
    border-radius: 50%;
  }
  img {
    width: 84%;
    filter: drop-shadow(0 2px 1px #2b1b1755);
  }
  button {
    background: var(--cream);
    box-shadow:
      0 0 0 3px var(--gold),
      0 0 10px 3px #f4b83a99;
    transition: translate var(--quick);
  }
  .picked {
    background: var(--mist);
    box-shadow: 0 0 0 3px var(--water);
    translate: 0 -4px;
  }
</style>
