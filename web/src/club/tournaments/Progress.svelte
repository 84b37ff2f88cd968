<!-- Where a tournament stands, in a line for those who wait at a finished table. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { Watched } from "./watched.svelte";
  import { progress } from "./words";

  let { id }: { id: string } = $props();

  const watched = new Watched(untrack(() => id));
  onMount(() => watched.start());
</script>

{#if watched.state}<p>{progress(watched.state, watched.now)}</p>{/if}

<style>
  p {
    align-self: center;
    padding: 2px var(--space-3);
    border-radius: var(--radius-2);
    background: var(--indigo);
    color: var(--cream);
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    overflow-wrap: anywhere;
  }
</style>
