<!-- Every card of the deck, by family, for look-up. -->
<script lang="ts">
  import { t } from "../../text/wording";
  import CardGrid from "./cards/CardGrid.svelte";
  import type { JamboGuide } from "./types";

  const ORDER = ["person", "animal", "utility", "stand", "ware"];

  let { rules, guide }: { rules: Record<string, unknown>; guide: JamboGuide } = $props();
  const copies = $derived(rules.cards as Record<string, number>);
  // The guide is that of the standard box, which may lack some of these lots.
  const lots = $derived(Object.keys(copies).filter((card) => card.includes("+")));
  const facts = $derived({
    families: { ...guide.families, ...Object.fromEntries(lots.map((lot) => [lot, "ware" as const])) },
    wares_of: { ...guide.wares_of, ...Object.fromEntries(lots.map((lot) => [lot, lot.split("+")])) },
    prices: rules.prices as JamboGuide["prices"],
    held: null,
  });
</script>

{#each ORDER as family (family)}
  {const cards = $derived(
    Object.keys(copies).filter((card) => copies[card] && facts.families[card] === family),
  )}
  {#if cards.length}
    <section aria-label={t(`page-jambo-family-${family}`)}>
      <h3>{t(`page-jambo-family-${family}`)}</h3>
      <CardGrid {cards} {facts} caption={(card) => t("page-jambo-copies", { count: copies[card] })} />
    </section>
  {/if}
{/each}

<style>
  h3 {
    margin-block: var(--space-4) var(--space-2);
    font-size: var(--text-l);
  }
</style>
