<!-- Wares that lie loose on the mat: an auction's lot, a share-out, or those waiting for a space. -->
<script lang="ts">
  import { flip } from "svelte/animate";
  import type { Piece } from "../pieces";
  import { getScene } from "../scene";
  import Ware from "../Ware.svelte";

  let { pieces }: { pieces: Piece[] } = $props();
  const scene = getScene();
</script>

<ul class={{ crowded: pieces.length > 6, packed: pieces.length > 14 }}>
  {#each pieces as piece (piece.key)}
    <li animate:flip={{ duration: scene.pace / 2 }}><Ware {piece} /></li>
  {/each}
</ul>

<style>
  ul {
    --size: min(4.2em, 14cqw);
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0.75em;
    place-content: center;
  }
  .crowded {
    --size: min(3.2em, 11cqw);
  }
  .packed {
    --size: min(2.4em, 8cqw);
    gap: 0.5em;
  }
  li {
    width: var(--size);
    height: var(--size);
    border-radius: 50%;
    background: var(--sand);
  }
</style>
