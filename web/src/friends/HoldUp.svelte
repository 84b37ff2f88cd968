<!-- Names the person who keeps the table waiting, and in the end offers to seat a bot there. -->
<script lang="ts">
  import { gameCatalogue } from "../api/about";
  import { reported } from "../controls/toasts.svelte";
  import Button from "../controls/Button.svelte";
  import Callout from "../controls/Callout.svelte";
  import { usualLevel } from "../table/plan";
  import type { TableClient } from "../table/client.svelte";
  import { span } from "../text/time";
  import { t } from "../text/wording";
  import { sinceHeard } from "../table/ticking.svelte";

  let { client, seat, onnudge }: { client: TableClient; seat: number; onnudge: () => void } = $props();

  const PATIENT_SECONDS = 90;
  const since = sinceHeard(() => client.live, 1000);
  const table = $derived(client.table);
  const name = $derived(client.names[seat]);
  const waited = $derived(table.waited_seconds + since.seconds);
  const overdue = $derived(!table.time_control && waited > table.away_seconds);
  const connected = $derived(table.seats[seat].connected);
  const stage = $derived(`${table.version} ${overdue}`);
  let dismissed = $state("");

  async function seatBot() {
    const catalogue = await reported(gameCatalogue());
    if (catalogue) client.change("PUT", `/seats/${seat}/bot`, { level: usualLevel(catalogue.bots) });
  }
</script>

{#if (overdue || waited > PATIENT_SECONDS || (!connected && table.reactions === "slow")) && dismissed !== stage}
  <Callout icon="clock" ondismiss={() => (dismissed = stage)}>
    <p aria-live="off">
      {t(connected ? "page-holding-up" : "page-holding-up-away", { name, time: span(waited) })}
    </p>
    {#snippet actions()}
      {#if table.seat !== null}
        <Button size="small" onclick={onnudge}>{t("page-remind")}</Button>
        {#if overdue}<Button size="small" onclick={seatBot}>
            {t(table.fair ? "page-claim-game" : "page-hand-to-bot")}
          </Button>{/if}
      {/if}
    {/snippet}
  </Callout>
{/if}
