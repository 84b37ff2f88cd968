<!-- A seat's worst decisions. Choosing one sets it up on the table. -->
<script lang="ts">
  import type { Verdict } from "../api/schema";
  import Button from "../controls/Button.svelte";
  import type { Coaching } from "../table/contract";
  import type { CoachedClient } from "./client.svelte";
  import { t } from "../text/wording";
  import BetterLine from "./BetterLine.svelte";
  import { costOf } from "./figures";
  import { wordsOf } from "./lines";

  let { client, verdict, coaching }: { client: CoachedClient; verdict: Verdict; coaching: Coaching } =
    $props();

  const review = $derived(client.review);
  const bringIntoSight = (box: HTMLElement) => box.parentElement!.scrollIntoView({ block: "nearest" });
</script>

<h3>{t("page-coach-mistakes")}</h3>
<p class="note">
  {t("page-coach-mistake-count", { count: verdict.mistake_count, decisions: verdict.decisions })}
  {t("page-coach-judged")}
</p>
<ol>
  {#each verdict.mistakes as mistake, rank (mistake.at)}
    {const studied = $derived(review.variation?.mistake.at === mistake.at)}
    <li class={{ studied }}>
      <button aria-expanded={studied} onclick={() => review.study(studied ? null : mistake)}>
        <span class="rank" aria-hidden="true">{rank + 1}</span>
        <span class="move">
          <small>{t("page-coach-turn", { turn: mistake.turn })}</small>
          {wordsOf(mistake.played)[0]}
        </span>
        <b>−{costOf(mistake)}</b>
      </button>
      {#if studied}
        <div {@attach bringIntoSight}><BetterLine {client} variation={review.variation!} {coaching} /></div>
      {/if}
    </li>
  {/each}
</ol>
{#if verdict.mistakes.length && client.table.seats[verdict.seat].mine}
  <p class="again">
    <Button icon="bulb" href="/learn/{client.table.game}/mistakes/{client.live.id}_{verdict.mistakes[0].at}">
      {t("page-learn-mistakes")}
    </Button>
  </p>
{/if}

<style>
  .again {
    display: grid;
    margin-top: var(--space-3);
  }
  h3 {
    font-size: var(--text-m);
  }
  .note {
    margin-block: var(--space-1) var(--space-2);
    font-size: var(--text-xs);
  }
  ol {
    display: grid;
    gap: 6px;
  }
  li {
    border: 1px solid var(--line);
    border-radius: var(--radius-2);
    background: var(--raised);
    scroll-margin: var(--space-3);
  }
  .studied {
    border-color: var(--suggested);
    background: var(--suggested-wash);
  }
  button {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 10px;
    align-items: center;
    width: 100%;
    min-height: var(--touch);
    padding: 3px 10px;
    border-radius: inherit;
    line-height: 1.2;
    text-align: start;
  }
  @media (hover: hover) {
    li:not(.studied):hover {
      border-color: var(--line-strong);
    }
  }
  .rank {
    width: 20px;
    border-radius: 50%;
    background: var(--red);
    color: var(--cream);
    font: 700 var(--text-xs) / 20px var(--font);
    text-align: center;
  }
  .move {
    overflow-wrap: anywhere;
  }
  small {
    display: block;
    color: var(--muted);
    font-size: var(--text-xs);
  }
  b {
    color: var(--bad);
    font-size: var(--text-m);
  }
  div {
    padding: var(--space-1) 10px 10px;
  }
</style>
