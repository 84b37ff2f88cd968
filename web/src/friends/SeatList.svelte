<!-- Who sits at the table, in playing order, with what the host may do about each. -->
<script lang="ts">
  import type { SeatState, ServerInfo } from "../api/schema";
  import { reported } from "../controls/toasts.svelte";
  import Button from "../controls/Button.svelte";
  import Confirm, { type Question } from "../controls/Confirm.svelte";
  import Icon from "../controls/Icon.svelte";
  import type { TableClient } from "../table/client.svelte";
  import { t } from "../text/wording";
  import { issueLink, type IssuedLink } from "./links";
  import ShareField from "./ShareField.svelte";

  let { client, server }: { client: TableClient; server: ServerInfo } = $props();

  const table = $derived(client.table);
  const hosting = $derived(table.host && !table.fair && table.status !== "over");
  let question = $state.raw<Question | null>(null);
  let links = $state<Record<number, IssuedLink | undefined>>({});

  function remark(seat: SeatState): string {
    if (seat.kind === "empty") return t("page-seat-empty");
    if (seat.resigned) return t(seat.out_of_time ? "page-seat-out-of-time" : "page-seat-resigned");
    if (seat.bot) return t(seat.kind === "bot" ? "page-seat-bot" : "page-seat-stand-in", { level: seat.bot });
    if (seat.mine) return t("page-seat-mine");
    return t(seat.connected ? "page-seat-connected" : "page-seat-away");
  }

  function free(seat: number) {
    question = {
      title: t("page-free-seat-title", { name: client.names[seat] }),
      text: t("page-free-seat-text"),
      yes: t("page-free-seat"),
      act: () => client.change("DELETE", `/seats/${seat}`),
    };
  }

  function give(seat: number) {
    question = {
      title: t("page-give-seat-title", { name: client.names[seat] }),
      text: t("page-give-seat-text"),
      yes: t("page-give-seat"),
      mild: true,
      act: () => client.change("DELETE", `/seats/${seat}`),
    };
  }

  function reissue(seat: number) {
    question = {
      title: t("page-reissue-title", { name: client.names[seat] }),
      text: t("page-reissue-text"),
      yes: t("page-reissue"),
      act: async () => (links[seat] = await reported(issueLink(client, seat, server))),
    };
  }
</script>

<ol aria-label={t("page-players")}>
  {#each table.seats as seat, index (index)}
    {const name = $derived(client.names[index])}
    {const link = $derived(links[index])}
    <li class={seat.kind} style:--seat="var(--player-{index})">
      <span class={["face", { connected: seat.connected }]}>
        <Icon name={seat.bot ? "bot" : "person"} />
      </span>
      <span class="who">
        <b>{name}</b>
        {#if seat.host}<span class="host">{t("page-host")}</span>{/if}
        <span class="note">{remark(seat)}</span>
      </span>
      {#if hosting && seat.kind === "person" && !seat.mine && !seat.resigned}
        <Button
          kind="quiet"
          icon="link"
          label={t("page-reissue-for", { name })}
          onclick={() => reissue(index)}
        />
        <Button
          kind="quiet"
          icon="leave"
          label={t("page-free-seat-of", { name })}
          onclick={() => free(index)}
        />
      {:else if hosting && seat.kind === "bot"}
        <Button
          kind="quiet"
          icon="people"
          label={t("page-give-seat-of", { name })}
          onclick={() => give(index)}
        />
      {/if}
    </li>
    {#if link && link.revocations >= table.revocations}
      <li class="link"><ShareField label={t("page-link-for", { name })} text={link.url} /></li>
    {/if}
  {/each}
</ol>
<Confirm bind:question />

<style>
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  li:not(.link) {
    display: flex;
    align-items: center;
    padding: 6px 6px 6px var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-2);
    background: var(--raised);
  }
  li.empty {
    border: 1px dashed var(--line-strong);
    background: none;
    color: var(--muted);
  }
  .face {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: 36px;
    height: 36px;
    border: 3px solid var(--seat);
    border-radius: 50%;
    font-size: var(--text-s);
  }
  .empty .face {
    border-color: var(--line);
  }
  .connected::after {
    position: absolute;
    inset: auto -5px -5px auto;
    width: 14px;
    height: 14px;
    border: 2px solid var(--raised);
    border-radius: 50%;
    background: #4ea82e;
    content: "";
  }
  .who {
    flex: 1;
    min-width: 0;
    margin-left: var(--space-3);
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  .host {
    padding: 1px 6px;
    border-radius: var(--radius-1);
    background: var(--sunken);
    font-size: var(--text-xs);
  }
  .note {
    display: block;
  }
</style>
