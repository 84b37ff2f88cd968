<!-- What the table has to tell or ask, apart from the game's own prompts. -->
<script lang="ts">
  import Callout from "../controls/Callout.svelte";
  import FriendNotices from "../friends/FriendNotices.svelte";
  import { joined, t } from "../text/wording";
  import AfterGame from "./AfterGame.svelte";
  import { standing } from "../table/names";
  import type { Panel } from "./Panels.svelte";
  import type { CoachedClient } from "../coach/client.svelte";

  let { client, open }: { client: CoachedClient; open: (panel: Panel) => void } = $props();

  const table = $derived(client.table);
  const playback = $derived(client.playback);
  const resigned = $derived(client.names.filter((_, seat) => table.seats[seat].resigned));
  let outcomeSeen = $state(false);
</script>

{#if table.outcome}
  {#if table.outcome.reason !== "played" && playback.caughtUp && !outcomeSeen}
    <Callout icon="flag" ondismiss={() => (outcomeSeen = true)}>
      <p>
        {table.outcome.reason === "resigned"
          ? t("page-resigned", { names: joined(resigned) })
          : t("page-too-long")}
      </p>
      <b>{standing(table)}</b>
      {#snippet actions()}<AfterGame {client} size="small" />{/snippet}
    </Callout>
  {/if}
{/if}
<FriendNotices {client} {open} />
