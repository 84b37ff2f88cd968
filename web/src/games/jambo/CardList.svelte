<!-- Every card of the deck, by family, for look-up. -->
<script lang="ts">
  import { t } from "../../text/wording";
  import CardGrid from "./cards/CardGrid.svelte";
  import { FAMILIES, familyOf } from "./pieces";
  import type { Prices } from "./types";

  let { rules }: { rules: Record<string, unknown> } = $props();
  const copies = $derived(rules.cards as Record<string, number>);
  const trade = $derived({ prices: rules.prices as Record<string, Prices>, held: null });
</script>

{#each FAMILIES as family (family)}
  {const cards = $derived(Object.keys(copies).filter((card) => copies[card] && familyOf(card) === family))}
  {#if cards.length}
    <section aria-label={t(`page-jambo-family-${family}`)}>
      <h3>{t(`page-jambo-family-${family}`)}</h3>
      <CardGrid {cards} {trade} caption={(card) => t("page-jambo-copies", { count: copies[card] })} />
    </section>
  {/if}
{/each}

<style>
  h3 {
    margin-block: var(--space-4) var(--space-2);
    font-size: var(--text-l);
  }
</style>
