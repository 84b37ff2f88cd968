<!-- Tells someone who has been handed the device what has happened since their last decision. -->
<script lang="ts">
  import Callout from "../controls/Callout.svelte";
  import type { TableClient } from "../table/client.svelte";
  import { eventsSince, linesOf } from "../table/narration";
  import { t } from "../text/wording";
  import LogLine from "./LogLine.svelte";

  let { client }: { client: TableClient } = $props();

  const { table, playback } = $derived(client);
  const lines = $derived(linesOf(eventsSince(client.live.events, table.last_decision), client.teller));
</script>

{#if lines.length}
  <Callout icon="clock" ondismiss={() => (playback.missed = false)}>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <section aria-label={t("page-since-decision")} tabindex="0">
      {#each lines as line (line.event)}<p><LogLine game={table.game} {line} /></p>{/each}
    </section>
  </Callout>
{/if}

<style>
  section {
    position: relative;
    max-height: 30dvh;
    overflow-y: auto;
    scrollbar-width: thin;
  }
  /* Above the table there is room for a few lines. The half line says that there is more. */
  @media (max-width: 1279px) {
    section {
      max-height: min(4.6em, 14dvh);
    }
    p {
      display: inline;
      margin-right: 0.3em;
    }
  }
</style>
