<!-- The table's chat, with its notices. -->
<script lang="ts">
  import { tick } from "svelte";
  import { serverInfo } from "../api/about";
  import type { ChatLine } from "../api/schema";
  import { reported } from "../controls/toasts.svelte";
  import Button from "../controls/Button.svelte";
  import type { TableClient } from "../table/client.svelte";
  import { t } from "../text/wording";

  let { client }: { client: TableClient } = $props();

  const lines = $derived(client.live.chat);
  const chat = $derived(client.chat);
  let most = $state<number>();
  let scroller: HTMLElement | undefined;

  reported(serverInfo()).then((server) => (most = server?.limits.chat_characters));

  $effect(() => {
    // In a drawer, the chat has no size until the drawer has opened.
    if (lines.length) tick().then(() => scroller?.scrollTo(0, scroller.scrollHeight));
  });

  $effect(() => chat.markRead());

  function speaker({ name, seat }: ChatLine): string {
    return name ?? (seat === null ? t("page-host") : t("page-player", { number: seat + 1 }));
  }

  async function send(event: SubmitEvent) {
    event.preventDefault();
    const text = chat.draft.trim();
    if (!text) return;
    chat.draft = "";
    if (!(await client.change("POST", "/chat", { text }))) chat.draft ||= text;
  }
</script>

<div class="chat">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="lines" role="log" aria-label={t("page-chat")} tabindex="0" bind:this={scroller}>
    {#each lines as line (line.number)}
      {#if line.notice}
        <p class="notice">{t(line.notice, { name: speaker(line) })}</p>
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
