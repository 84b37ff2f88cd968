<!-- The people at a table: their seats, my own, and the links to share. -->
<script lang="ts">
  import { serverInfo } from "../api/about";
  import Dialog from "../controls/Dialog.svelte";
  import { reported } from "../controls/toasts.svelte";
  import type { TableClient } from "../table/client.svelte";
  import { ago } from "../text/time";
  import { t } from "../text/wording";
  import AwaitedPlayer from "./AwaitedPlayer.svelte";
  import BotPicker from "./BotPicker.svelte";
  import Invitation from "./Invitation.svelte";
  import NameForm from "./NameForm.svelte";
  import { noticeText } from "./notices";
  import OwnLink from "./OwnLink.svelte";
  import SeatList from "./SeatList.svelte";
  import ShareField from "./ShareField.svelte";

  let { client, onclose }: { client: TableClient; onclose: () => void } = $props();

  const table = $derived(client.table);
  const own = $derived(table.seat === null ? null : table.seats[table.seat]);
  const awaited = $derived(table.to_move === null ? null : table.seats[table.to_move]);
  const empty = $derived(table.seats.filter((seat) => seat.kind === "empty").length);

  async function changeAndClose(method: string, path: string, level: string) {
    if (await client.change(method, path, { level })) onclose();
  }
</script>

<Dialog title={t("page-players-and-links")} {onclose}>
  {#await reported(serverInfo()) then server}
    {#if server}
      {const url = $derived(`${server.url}/t/${table.id}`)}
      <div class="stack">
        <SeatList {client} {server} />
        {#if table.host && table.status === "waiting"}
          <BotPicker
            game={client.table.game}
            action={t("page-go-on-with-bots", { count: empty })}
            onpick={(level) => changeAndClose("POST", "/start", level)}
          />
          <Invitation {client} {server} />
        {/if}
        {#if own && awaited && !awaited.bot && !awaited.mine}
          <AwaitedPlayer {client} seat={table.to_move!} {url} />
        {/if}
        {#if own}
          <h3>{t("page-your-seat")}</h3>
          {#if !table.fair}<NameForm
              initial={own.name ?? ""}
              most={server.limits.name_characters}
              taken={client.names.filter((_, seat) => seat !== table.seat)}
              action={t("page-rename")}
              submit={(name) => client.live.change("PATCH", `/seats/${table.seat}`, { name })}
            />{/if}
          <OwnLink {client} {server} />
          {#if table.status === "playing" && !own.bot && !table.fair}
            <div>
              <p class="note">{t("page-leave-to-bot-note")}</p>
              <BotPicker
                game={client.table.game}
                action={t("page-leave-to-bot")}
                onpick={(level) => changeAndClose("PUT", `/seats/${table.seat}/bot`, level)}
              />
            </div>
          {/if}
        {:else if !table.host && !table.fair && table.status !== "over"}
          <h3>{t("page-seat-lost-heading")}</h3>
          <p>{t("page-seat-lost-how")}</p>
        {/if}
        {#if table.open_to_spectators}<h3>{t("page-spectators-heading")}</h3>
          <ShareField
            label={t("page-watch-link")}
            text={url}
            note={t("page-spectators-now", { count: table.spectators })}
          />{/if}
        {#if table.alerts.length}
          <h3>{t("page-notices-about-seats")}</h3>
          <ul>
            {#each table.alerts as line (line.number)}
              <li>{noticeText(line)} <span class="note">{ago(line.time)}</span></li>
            {/each}
          </ul>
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
  p.note {
    margin-bottom: 6px;
  }
  ul {
    display: grid;
    gap: var(--space-2);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }
</style>
