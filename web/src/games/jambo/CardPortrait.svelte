<!-- One card, large enough to read. -->
<script lang="ts">
  import CardFace from "./cards/CardFace.svelte";
  import type { JamboGuide } from "./types";
  import { described } from "./cards/words";

  let { card, guide }: { card: string; guide: JamboGuide } = $props();
  const facts = $derived({ ...guide, held: null });
</script>

<div role="img" aria-label={described(card, facts)}><CardFace {card} {facts} /></div>

<style>
  div {
    aspect-ratio: 1 / 1.42;
  }
</style>
