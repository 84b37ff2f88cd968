<!-- The log, and below it the chat of a table with friends. -->
<script lang="ts">
  import Chat from "../friends/Chat.svelte";
  import Log from "./Log.svelte";
  import type { TableClient } from "../table/client.svelte";

  let { client, onstep }: { client: TableClient; onstep?: () => void } = $props();
</script>

<div class={["column", { social: client.social }]}>
  <Log {client} {onstep} />
  {#if client.social}<div class="chat"><Chat {client} /></div>{/if}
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
