<!-- Two columns of panels, which a phone shows one below the other. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { first, second }: { first: Snippet; second: Snippet } = $props();
</script>

<div class="columns">
  <div class="stack">{@render first()}</div>
  <div class="stack">{@render second()}</div>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(360px, 100%), 1fr));
    gap: var(--space-4);
    align-items: start;
  }
</style>
