<!-- All that has happened, in plain words. A line takes the table back to its move. -->
<script lang="ts">
  import { tick } from "svelte";
  import { t } from "../text/wording";
  import { resignations, standing } from "../table/names";
  import { linesOf } from "../table/narration";
  import LogLine from "./LogLine.svelte";
  import type { TableClient } from "../table/client.svelte";

  let { client, onstep }: { client: TableClient; onstep?: () => void } = $props();

  const NEAR_THE_END = 80;

  const playback = $derived(client.playback);
  const game = $derived(client.table.game);
  const all = $derived(linesOf(client.live.events, client.teller));
  // While moves are played out, the log does not run ahead of the table.
  const lastTold = $derived(playback.following ? playback.at - Number(client.suspense) : Infinity);
  const cutShort = $derived(client.over && client.table.outcome!.reason !== "played");
  const lines = $derived(all.filter(({ event }) => event.move <= lastTold));
  const firstNews = $derived.by(() => {
    const { seat, status, last_decision } = client.table;
    if (seat === null || status === "over") return undefined;
    return lines.find(({ event }) => event.move > last_decision && event.seat !== seat)?.event;
  });

  let scroller: HTMLElement | undefined;
  let atTheEnd = true;

  $effect(() => {
    void [lines, cutShort, playback.at];
    // In a drawer, the log has no size until the drawer has opened.
    tick().then(scroll);
  });

  function scroll() {
    if (!playback.following) scroller?.querySelector(".current")?.scrollIntoView({ block: "nearest" });
    else if (atTheEnd || !playback.flowed) scroller?.scrollTo(0, scroller.scrollHeight);
  }

  function show(move: number) {
    playback.goTo(move);
    onstep?.();
  }

  function replay() {
    playback.replayFrom(client.table.last_decision);
    onstep?.();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<section
  bind:this={scroller}
  aria-label={t("page-moves")}
  tabindex="0"
  onscroll={({ currentTarget: box }) =>
    (atTheEnd = box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_THE_END)}
>
  <p class="opening">{t("page-log-opening")}</p>
  <ol>
    {#each lines as line, index (line.event)}
      {const event = $derived(line.event)}
      {#if event === firstNews}
        <li class="divider">
          {t("page-since-decision")}
          <button onclick={replay}>{t("page-replay")}</button>
        </li>
      {/if}
      <li
        class={{
          apart: event.seat !== lines[index - 1]?.event.seat,
          current: !playback.following && event.move === playback.at,
          news: firstNews && event.move >= firstNews.move,
        }}
        style:--seat={typeof event.seat === "number" ? `var(--player-${event.seat})` : null}
      >
        <button class="line" tabindex="-1" onclick={() => show(event.move)}><LogLine {game} {line} /></button>
      </li>
    {/each}
  </ol>
  {#if client.over}
    <p class="ending">
      {resignations(client.table.seats).join(" ")}
      {#if client.table.outcome!.reason === "too-long"}{t("page-too-long")}{/if}
      {#if cutShort}{standing(client.table)}.{/if}
    </p>
  {/if}
</section>

<style>
  section {
    padding: var(--space-3) var(--space-2) var(--space-3) var(--space-3);
    overflow-y: auto;
    outline-offset: -3px;
    font-size: clamp(0.8125rem, 0.8vw, 0.9375rem);
    scrollbar-width: thin;
  }
  .opening {
    color: var(--muted);
    font-style: italic;
  }
  .ending {
    margin-top: var(--space-2);
    font-weight: 600;
  }
  .line {
    display: block;
    width: 100%;
    min-height: 24px;
    padding: 3px var(--space-2);
    border-left: 3px solid var(--seat, var(--line-strong));
    border-radius: 0 var(--radius-1) var(--radius-1) 0;
    line-height: 1.35;
    overflow-wrap: anywhere;
    text-align: start;
  }
  .apart {
    margin-top: var(--space-2);
  }
  .news .line {
    background: var(--lit-tint);
    border-radius: 0;
  }
  .current .line {
    background: var(--chosen-wash);
    box-shadow: inset 0 0 0 1px var(--chosen);
  }
  @media (hover: hover) {
    .line:hover {
      background: var(--sunken);
    }
  }
  .divider {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin: var(--space-2) 0 calc(-1 * var(--space-1));
    color: var(--muted);
    font-size: var(--text-xs);
    font-weight: 600;
  }
  .divider button {
    min-height: 28px;
    padding-inline: var(--space-2);
    color: var(--accent-text);
    text-decoration: underline;
  }
</style>
