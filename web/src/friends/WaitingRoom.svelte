<!-- A table with an empty seat: who has come, the invitation, and the way to sit down. -->
<script lang="ts">
  import { serverInfo } from "../api/about";
  import { ownerKey } from "../api/keys";
  import { request } from "../api/request";
  import { route } from "../navigation/route.svelte";
  import { reported } from "../controls/toasts.svelte";
  import Button from "../controls/Button.svelte";
  import Callout from "../controls/Callout.svelte";
  import Confirm, { type Question } from "../controls/Confirm.svelte";
  import LookUp from "../lookup/LookUp.svelte";
  import { preferences } from "../settings/preferences.svelte";
  import Bar from "../controls/Bar.svelte";
  import { leavingLabel, leavingQuestion, mayLeave } from "./leaving";
  import type { TableClient } from "../table/client.svelte";
  import { withMessages } from "../text/catalogue.svelte";
  import { t } from "../text/wording";
  import { art } from "../theme/art";
  import BotPicker from "./BotPicker.svelte";
  import Chat from "./Chat.svelte";
  import ChatNotices from "./ChatNotices.svelte";
  import Invitation from "./Invitation.svelte";
  import LostSeat from "./LostSeat.svelte";
  import NameForm from "./NameForm.svelte";
  import OwnLink from "./OwnLink.svelte";
  import SeatList from "./SeatList.svelte";

  let { client }: { client: TableClient } = $props();

  const table = $derived(client.table);
  const seated = $derived(table.seat !== null || table.host);
  const empty = $derived(table.seats.filter((seat) => seat.kind === "empty").length);
  const invited = $derived(!seated && route.invite !== null);
  const asMember = $derived(!seated && (invited ? table.fair : table.listed));
  const host = $derived(table.seats.find((seat) => seat.host)?.name);
  let lookingUp = $state(false);
  let question = $state.raw<Question | null>(null);

  async function join(name: string) {
    const body = { invite: route.invite, name, owner_key: ownerKey() };
    await request("POST", `/tables/${table.id}/join`, { body });
    route.dropFragment();
    route.read();
  }
</script>

<Bar>
  <h1>{t(`${table.game}-title`)}</h1>
  <span class="gap"></span>
  <Button kind="quiet" icon="book" onclick={() => (lookingUp = true)}>{t("page-rules")}</Button>
</Bar>
<main>
  <div class="card">
    <img src={art(`covers/${table.game}`)} alt="" />
    <div class="title">
      <h2>
        {#if !invited}
          {t("page-waiting-for", { count: empty })}
        {:else}
          {host ? t("page-invited-by", { name: host }) : t("page-invited")}
        {/if}
      </h2>
      <p class="note">{t(invited ? `page-about-${table.game}` : "page-waiting-note")}</p>
      {#if table.seat !== null}<ChatNotices {client} />{/if}
      {#if client.live.connection === "lost"}<Callout icon="warning">{t("page-reconnecting")}</Callout>{/if}
    </div>
    {#await reported(serverInfo()) then server}
      {#if server}
        <div class="halves">
          <div class="stack">
            {#if table.fair || table.listed}
              {#await withMessages(import("./ClubSeat.svelte"), "fair") then { default: ClubSeat }}
                <ClubSeat {table} joining={asMember} />
              {/await}
            {/if}
            {#if table.host}
              <Invitation {client} {server} />
            {:else if invited && !table.fair}
              <NameForm
                primary
                initial={preferences.name}
                most={server.limits.name_characters}
                taken={client.names}
                action={t("page-sit-down")}
                submit={join}
              />
              {#if table.move_count}<p>{t("page-joining-late")}</p>{/if}
              <p class="note">{t("page-no-account")}</p>
            {:else if seated}
              <p>{t("page-you-are-seated")}</p>
            {:else if !asMember}
              <LostSeat id={table.id} />
              <p>{t("page-needs-invitation")}</p>
            {/if}
          </div>
          <div class="stack">
            <SeatList {client} {server} />
            {#if table.host}
              <BotPicker
                game={client.table.game}
                action={t("page-start-with-bots", { count: empty })}
                onpick={(level) => client.change("POST", "/start", { level })}
              />
            {/if}
            {#if seated}<div class="chat"><Chat {client} /></div>{/if}
            {#if table.seat !== null}<OwnLink {client} {server} />{/if}
            {#if mayLeave(table)}
              <Button
                kind="quiet"
                size="small"
                icon="leave"
                onclick={() => (question = leavingQuestion(table, () => client.remove()))}
              >
                {t(leavingLabel(table))}
              </Button>
            {/if}
          </div>
        </div>
      {/if}
    {/await}
  </div>
</main>
{#if lookingUp}<LookUp
    game={table.game}
    rules={table.view.rules}
    edition={table.view.edition}
    onclose={() => (lookingUp = false)}
  />{/if}
<Confirm bind:question />

<style>
  .gap {
    flex: 1;
  }
  main {
    display: grid;
    grid-template-columns: minmax(0, 820px);
    gap: var(--space-2);
    justify-content: center;
    justify-items: center;
    padding: clamp(12px, 2vw, 24px) var(--space-3);
  }
  .card {
    width: 100%;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-3);
    background: var(--surface);
    box-shadow: var(--shadow-2);
  }
  img {
    display: block;
    width: 100%;
    height: clamp(110px, 20vh, 220px);
    object-fit: cover;
    object-position: 50% 62%;
  }
  .title,
  .halves {
    display: grid;
    padding: var(--space-4) clamp(16px, 3vw, 24px) 0;
  }
  .title {
    gap: var(--space-1);
  }
  h2 {
    font-size: var(--text-xl);
    overflow-wrap: anywhere;
  }
  .halves {
    grid-template-columns: repeat(auto-fit, minmax(min(300px, 100%), 1fr));
    gap: var(--space-4) var(--space-6);
    align-items: start;
    padding-bottom: var(--space-5);
  }
  .stack {
    gap: var(--space-3);
  }
  .chat {
    display: grid;
    grid-template: 150px / minmax(0, 1fr);
    border: 1px solid var(--line);
    border-radius: var(--radius-2);
    background: var(--page);
  }
</style>
