<!-- One card, large enough to read. -->
<script lang="ts">
  import Card from "./pieces/Card.svelte";

  let { card }: { card: string } = $props();
</script>

<div aria-hidden="true"><Card {card} /></div>

<style>
  div {
    aspect-ratio: 1 / 1.1;
  }
</style>
