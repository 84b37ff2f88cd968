<!-- The log, and below it the chat of a table with friends. -->
<script lang="ts">
  import Chat from "../friends/Chat.svelte";
  import Log from "./Log.svelte";
  import type { Sitting } from "./sitting.svelte";

  let { sitting, onstep }: { sitting: Sitting; onstep?: () => void } = $props();
</script>

<div class={["column", { social: sitting.social }]}>
  <Log {sitting} {onstep} />
  {#if sitting.social}<div class="chat"><Chat {sitting} /></div>{/if}
</div>

<style>
  .column {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .social {
    grid-template-rows: minmax(0, 3fr) minmax(0, 2fr);
  }
  .chat {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    border-top: 1px solid var(--line);
    background: var(--page);
  }
</style>
