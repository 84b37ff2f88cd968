<!-- The table's chat, with its notices. -->
<script lang="ts">
  import { tick, untrack } from "svelte";
  import { serverInfo } from "../api/about";
  import { reported } from "../controls/toasts.svelte";
  import Button from "../controls/Button.svelte";
  import type { TableClient } from "../table/client.svelte";
  import { t } from "../text/wording";
  import { noticeText, speaker } from "./notices";

  let { client }: { client: TableClient } = $props();

  const lines = $derived(client.live.chat);
  const chat = $derived(client.chat);
  const latest = $derived(chat.latest);
  const connected = $derived(client.live.connection === "open");
  let hidden = $state(document.hidden);
  let most = $state<number>();
  let scroller: HTMLElement | undefined;

  reported(serverInfo()).then((server) => (most = server?.limits.chat_characters));

  $effect(() => {
    // In a drawer, the chat has no size until the drawer has opened.
    if (lines.length) tick().then(() => scroller?.scrollTo(0, scroller.scrollHeight));
  });

  $effect(() => {
    if (!hidden && latest && connected) untrack(() => chat.markRead());
  });

  function send(event: SubmitEvent) {
    event.preventDefault();
    chat.send();
  }
</script>

<svelte:document onvisibilitychange={() => (hidden = document.hidden)} />

<div class="chat">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="lines" role="log" aria-label={t("page-chat")} tabindex="0" bind:this={scroller}>
    {#each lines as line (line.number)}
      {#if line.notice}
        <p class="notice">{noticeText(line)}</p>
      {:else}
        <p>
          <b style:--seat={line.seat === null ? null : `var(--player-${line.seat})`}>{speaker(line)}</b>
          <bdi>{line.text}</bdi>
        </p>
      {/if}
    {:else}
      <p class="notice">{t("page-chat-empty")}</p>
    {/each}
  </div>
  {#if client.table.seat !== null || client.table.host}
    <form onsubmit={send}>
      <input
        type="text"
        aria-label={t("page-chat-message")}
        placeholder={t("page-chat-message")}
        autocomplete="off"
        enterkeyhint="send"
        maxlength={most}
        bind:value={chat.draft}
      />
      <Button type="submit" kind="quiet" icon="send" label={t("page-chat-send")} />
    </form>
  {:else}
    <p class="note barred">{t("page-chat-players-only")}</p>
  {/if}
</div>

<style>
  .chat {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }
  .lines {
    padding: var(--space-2) var(--space-3);
    overflow: hidden auto;
    outline-offset: -3px;
    font-size: var(--text-s);
    overflow-wrap: anywhere;
    scrollbar-width: thin;
  }
  p + p {
    margin-top: var(--space-1);
  }
  b::before {
    display: inline-block;
    width: 8px;
    height: 8px;
    margin-right: 5px;
    border-radius: 50%;
    background: var(--seat, var(--line-strong));
    content: "";
  }
  .notice {
    color: var(--muted);
    font-size: 0.8125rem;
    font-style: italic;
  }
  .barred {
    padding: var(--space-1) var(--space-3) var(--space-2);
  }
  form {
    display: flex;
    align-items: center;
    padding: 0 2px 6px var(--space-2);
  }
  input {
    flex: 1;
    width: 0;
  }
</style>
