<!-- What the table has to tell or ask, apart from the game's own prompts. -->
<script lang="ts">
  import { route } from "../navigation/route.svelte";
  import { recall, remember } from "../browser/storage";
  import Button from "../controls/Button.svelte";
  import Callout from "../controls/Callout.svelte";
  import HoldUp from "../friends/HoldUp.svelte";
  import UndoRequest from "../friends/UndoRequest.svelte";
  import { joined, t } from "../text/wording";
  import AfterGame from "./AfterGame.svelte";
  import { standing } from "../table/names";
  import type { Panel } from "./Panels.svelte";
  import type { CoachedClient } from "../coach/client.svelte";

  let { client, open }: { client: CoachedClient; open: (panel: Panel) => void } = $props();

  const table = $derived(client.table);
  const playback = $derived(client.playback);
  const own = $derived(table.seat === null ? null : table.seats[table.seat]);
  const awaited = $derived(table.to_move === null ? null : table.seats[table.to_move]);
  const resigned = $derived(client.names.filter((_, seat) => table.seats[seat].resigned));
  const unordered = $derived(table.orders?.guard === "ask" && table.orders.rain_maker === null);
  let ordersSeen = $state(recall<string>("orders-seen", "", "sessionStorage"));
  let outcomeSeen = $state(false);

  function seeOrders() {
    remember("orders-seen", (ordersSeen = table.id), "sessionStorage");
  }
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
{:else}
  {#if table.undo_request}<UndoRequest {client} wish={table.undo_request} />{/if}
  {#if own?.bot && !own.resigned}
    <Callout icon="bot">
      {t("page-bot-has-seat")}
      {#snippet actions()}
        <Button
          size="small"
          kind="primary"
          onclick={() => client.change("DELETE", `/seats/${table.seat}/bot`)}
        >
          {t("page-take-seat-back")}
        </Button>
      {/snippet}
    </Callout>
  {:else if playback.missed && client.social && !client.sharedDevice}
    <Callout icon="clock" ondismiss={() => (playback.missed = false)}>
      {t("page-missed", { count: table.move_count - table.last_decision })}
      {#snippet actions()}
        <Button size="small" icon="play" onclick={() => playback.replayFrom(table.last_decision)}>
          {t("page-replay-them")}
        </Button>
      {/snippet}
    </Callout>
  {:else if unordered && ordersSeen !== table.id}
    <Callout ondismiss={seeOrders}>
      {t("page-orders-offer")}
      {#snippet actions()}
        <Button size="small" onclick={() => (seeOrders(), open("orders"))}>{t("page-orders-set")}</Button>
      {/snippet}
    </Callout>
  {:else if route.invite && !own}
    <Callout icon="eye" ondismiss={() => route.dropFragment()}>{t("page-table-full")}</Callout>
  {:else if awaited && !awaited.bot && !awaited.mine}
    <HoldUp {client} seat={table.to_move!} onnudge={() => open("players")} />
  {/if}
{/if}
