<!-- What a table with friends has to tell or ask. -->
<script lang="ts">
  import { recall, remember } from "../browser/storage";
  import Button from "../controls/Button.svelte";
  import Callout from "../controls/Callout.svelte";
  import { route } from "../navigation/route.svelte";
  import type { TableClient } from "../table/client.svelte";
  import { t } from "../text/wording";
  import ChatNotices from "./ChatNotices.svelte";
  import HoldUp from "./HoldUp.svelte";
  import { mayDecline } from "./leaving";
  import LostSeat from "./LostSeat.svelte";
  import RematchOffer from "./RematchOffer.svelte";
  import UndoRequest from "./UndoRequest.svelte";

  let { client, open }: { client: TableClient; open: (panel: "players" | "orders") => void } = $props();

  const table = $derived(client.table);
  const playback = $derived(client.playback);
  const own = $derived(table.seat === null ? null : table.seats[table.seat]);
  const awaited = $derived(table.to_move === null ? null : table.seats[table.to_move]);
  const empty = $derived(table.seats.filter((seat) => seat.kind === "empty").length);
  const unordered = $derived(table.orders?.guard === "ask" && table.orders.rain_maker === null);
  let ordersSeen = $state(recall<string>("orders-seen", "", "sessionStorage"));

  function seeOrders() {
    remember("orders-seen", (ordersSeen = table.id), "sessionStorage");
  }
</script>

{#if own && client.social}<ChatNotices {client} />{/if}
{#if !table.outcome}
  {#if !own && !table.host}<LostSeat id={table.id} />{/if}
  {#if mayDecline(table)}<RematchOffer {client} />{/if}
  {#if table.undo_request}<UndoRequest {client} wish={table.undo_request} />{/if}
  {#if empty}
    <Callout icon="people">
      {t("page-paused", { count: empty })}
      {table.host ? "" : t("page-paused-guest")}
      {#snippet actions()}
        {#if table.host}
          <Button size="small" kind="primary" onclick={() => open("players")}>{t("page-fill-seat")}</Button>
        {/if}
      {/snippet}
    </Callout>
  {:else if own?.bot && !own.resigned}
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
  {:else if awaited && !awaited.bot && !awaited.mine && !table.time_control?.bank}
    <HoldUp {client} seat={table.to_move!} onnudge={() => open("players")} />
  {/if}
{/if}
