<!-- What the table has to tell or ask, apart from the game's own prompts. -->
<script lang="ts">
  import { recall, remember } from "../browser/storage";
  import type { CoachedClient } from "../coach/client.svelte";
  import Callout from "../controls/Callout.svelte";
  import FriendNotices from "../friends/FriendNotices.svelte";
  import ScrollBox from "../games/ScrollBox.svelte";
  import { resignations } from "../table/names";
  import { t } from "../text/wording";
  import Meanwhile from "./Meanwhile.svelte";
  import type { Panel } from "./Panels.svelte";

  let { client, open }: { client: CoachedClient; open: (panel: Panel) => void } = $props();

  const MOST_DISMISSED = 50;

  const { table, playback } = $derived(client);
  const resigned = $derived(resignations(table.seats));
  const missed = $derived(client.live.missedReactions.findLast((move) => move >= table.last_decision));
  const botFailed = $derived(table.alerts.findLast(({ notice }) => notice === "server-notice-bot-failed"));
  let dismissed = $state.raw(recall<string[]>("dismissed", [], "sessionStorage"));

  const isNew = (notice: string) => !dismissed.includes(`${table.id} ${notice}`);

  function dismiss(notice: string) {
    dismissed = [...dismissed, `${table.id} ${notice}`].slice(-MOST_DISMISSED);
    remember("dismissed", dismissed, "sessionStorage");
  }

  let size = $state.raw<DOMRectReadOnly>();

  /** Of more notices than fit, the one that asks for an answer is in sight. */
  function showQuestion(list: HTMLElement) {
    void size;
    list.querySelector(".primary")?.closest(".callout")?.scrollIntoView({ block: "nearest" });
  }
</script>

<ScrollBox maxHeight="var(--notices-height, 50dvh)">
  <div class="list" bind:contentRect={size} {@attach showQuestion}>
    {#if !table.outcome}
      {#if resigned.length && isNew(`resigned ${resigned.length}`)}
        <Callout icon="flag" ondismiss={() => dismiss(`resigned ${resigned.length}`)}>
          {resigned.join(" ")}
          {t("page-bot-plays-on", { count: resigned.length })}
        </Callout>
      {/if}
      {#if missed && isNew(`missed ${missed}`)}
        <Callout icon="clock" ondismiss={() => dismiss(`missed ${missed}`)}>{t("page-log-missed")}</Callout>
      {/if}
      {#if botFailed && isNew(`bot ${botFailed.number}`)}
        <Callout icon="bot" ondismiss={() => dismiss(`bot ${botFailed.number}`)}>
          {t("server-notice-bot-failed")}
        </Callout>
      {/if}
      {#if client.sharedDevice && playback.missed}<Meanwhile {client} />{/if}
    {/if}
    <FriendNotices {client} {open} />
  </div>
</ScrollBox>

<style>
  .list {
    --gap: var(--spacing, var(--space-2));
    display: grid;
    gap: var(--gap);
    padding-inline: var(--gap);
  }
  /* With no notice in it, it has no height. */
  .list > :global(:first-child) {
    margin-top: var(--gap);
  }
  .list > :global(:last-child) {
    margin-bottom: var(--gap);
  }
</style>
