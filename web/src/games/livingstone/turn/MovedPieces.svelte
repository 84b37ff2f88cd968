<!-- The pieces that one event moved. -->
<script lang="ts">
  import Icon from "../../../controls/Icon.svelte";
  import { t } from "../../../text/wording";
  import { oneByOne } from "../counting";
  import { arrive, pop } from "../motion";
  import Card from "../pieces/Card.svelte";
  import Die from "../pieces/Die.svelte";
  import Token from "../pieces/Token.svelte";
  import { getScene } from "../scene.svelte";
  import type { LivingstoneEvent } from "../types";

  const MOST_PICTURES = 6;

  let { event }: { event: LivingstoneEvent } = $props();
  const scene = getScene();
  const card = $derived(event.code === "collapse" ? "collapse" : event.card);
  const tokens = $derived.by(() => {
    if (event.stones) return oneByOne(event.stones).map((stone) => `stones/${stone}`);
    if (event.code === "coins" || event.code === "earn") return Array(event.die ?? event.coins).fill("coin");
    if (event.row) return [`tents/${event.seat}`];
    if (event.code === "card" && !card) return ["back"];
    if (event.code === "donate") return ["queen", "chest"];
    if (event.code === "refill") return ["bag"];
    return event.code === "score" ? ["points"] : [];
  });

  function enter(piece: Element, place: number) {
    const timing = { duration: scene.motion * 0.7, delay: (place * scene.motion) / 12 };
    return event.code === "mine" ? arrive(piece, { ...timing, from: "bag" }) : pop(piece, timing);
  }
</script>

{#if event.die}<span class="die"><Die face={event.die} /><Icon name="forward" /></span>{/if}
{#if card}<span class="card" in:enter|global={0}><Card {card} /></span>{/if}
{#if tokens.length}
  <span class="tokens">
    {#each tokens.slice(0, MOST_PICTURES) as name, place (place)}
      <span class="token" in:enter|global={place}><Token {name} /></span>
    {/each}
    {#if event.points}<b>{t("page-livingstone-gain", event)}</b>{/if}
  </span>
{/if}

<style>
  .die {
    --die: 2.5em;
    display: flex;
    gap: 0.5em;
    align-items: center;
    color: var(--muted);
  }
  .card {
    flex: none;
    width: 5.2em;
    height: 4.8em;
  }
  .tokens {
    --token: 2.8em;
    display: flex;
    align-items: center;
    min-width: 0;
  }
  .token {
    position: relative;
    z-index: 3;
  }
  .token:not(:last-of-type) {
    min-width: 0;
  }
  b {
    font-size: 1.3em;
  }
</style>
