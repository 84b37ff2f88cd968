<!-- Cards laid out face up, to look at. -->
<script lang="ts">
  import { t } from "../../../text/wording";
  import Card from "./Card.svelte";

  let { stacks }: { stacks: { card: string; count?: number }[] } = $props();
</script>

{#if stacks.length}
  <ul>
    {#each stacks as { card, count }, place (place)}
      <li title={t(`livingstone-effect-${card}`)}><Card {card} {count} /></li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    grid-auto-rows: 76px;
    grid-template-columns: repeat(auto-fill, minmax(72px, 1fr));
    gap: var(--space-2);
    margin-top: var(--space-2);
  }
</style>
