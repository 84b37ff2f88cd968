<!-- Cards in rows, large enough to read. -->
<script lang="ts">
  import CardFace from "./CardFace.svelte";
  import { described, type CardFacts } from "./words";

  let { cards, facts, caption }: { cards: string[]; facts: CardFacts; caption?: (card: string) => string } =
    $props();
</script>

<ol>
  {#each cards as card, place (place)}
    <li>
      <div role="img" aria-label={described(card, facts)}><CardFace {card} {facts} /></div>
      {#if caption}<small>{caption(card)}</small>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(128px, 1fr));
    gap: var(--space-3);
  }
  div {
    aspect-ratio: 1 / 1.42;
  }
  small {
    display: block;
    margin-top: var(--space-1);
    color: var(--muted);
    text-align: center;
  }
</style>
