<!-- The people at a table: their seats, my own, and the links to share. -->
<script lang="ts">
  import { serverInfo } from "../api/about";
  import { reported } from "../controls/toasts.svelte";
  import Dialog from "../controls/Dialog.svelte";
  import type { TableClient } from "../table/client.svelte";
  import { t } from "../text/wording";
  import BotPicker from "./BotPicker.svelte";
  import NameForm from "./NameForm.svelte";
  import OwnLink from "./OwnLink.svelte";
  import SeatList from "./SeatList.svelte";
  import ShareField from "./ShareField.svelte";

  let { client, onclose }: { client: TableClient; onclose: () => void } = $props();

  const table = $derived(client.table);
  const own = $derived(table.seat === null ? null : table.seats[table.seat]);
  const awaited = $derived(table.to_move === null ? null : table.seats[table.to_move]);

  async function leaveToBot(level: string) {
    if (await client.change("PUT", `/seats/${table.seat}/bot`, { level })) onclose();
  }
</script>

<Dialog title={t("page-players-and-links")} {onclose}>
  {#await reported(serverInfo()) then server}
    {#if server}
      {const url = $derived(`${server.url}/t/${table.id}`)}
      <div class="stack">
        <SeatList {client} {server} />
        {#if own && awaited && !awaited.bot && !awaited.mine}
          <ShareField
            label={t("page-nudge", { name: client.names[table.to_move!] })}
            text={t("page-nudge-message", { game: t(`${table.game}-title`), url })}
          />
        {/if}
        <ShareField
          label={t("page-watch-link")}
          text={url}
          note={t("page-spectators-now", { count: table.spectators })}
        />
        {#if own}
          <h3>{t("page-your-seat")}</h3>
          <NameForm
            initial={own.name ?? ""}
            most={server.limits.name_characters}
            action={t("page-rename")}
            submit={(name) => client.live.change("PATCH", `/seats/${table.seat}`, { name })}
          />
          <OwnLink {client} {server} />
          {#if table.status === "playing" && !own.bot}
            <div>
              <p class="note">{t("page-leave-to-bot-note")}</p>
              <BotPicker action={t("page-leave-to-bot")} onpick={leaveToBot} />
            </div>
          {/if}
        {/if}
      </div>
    {/if}
  {/await}
</Dialog>

<style>
  h3 {
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }
  .note {
    margin-bottom: 6px;
  }
</style>
