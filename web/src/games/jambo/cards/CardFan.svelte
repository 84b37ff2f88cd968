<!-- Cards held close together. Those that can be seen open in a larger view. -->
<script lang="ts">
  import Dialog from "../../../controls/Dialog.svelte";
  import CardFace from "./CardFace.svelte";
  import CardGrid from "./CardGrid.svelte";
  import { getScene, factsOf } from "../scene";

  interface Props {
    cards: string[];
    hidden?: number;
    label: string;
    title: string;
  }

  const MOST_BACKS = 12;

  let { cards, hidden = 0, label, title }: Props = $props();
  const scene = getScene();
  const faces = $derived([...cards, ...Array<null>(Math.min(hidden, MOST_BACKS)).fill(null)]);
  let browsing = $state(false);
</script>

{#snippet fan()}
  <span class="visually-hidden">{label}</span>
  {#each faces as card, place (place)}
    <span class={["slot", { seen: card }]} style:z-index={faces.length - place}>
      <span><CardFace {card} facts={factsOf(scene)} /></span>
    </span>
  {/each}
{/snippet}

{#if cards.length}
  <button type="button" class="fan" title={label} onclick={() => (browsing = true)}>
    {@render fan()}
  </button>
{:else}
  <div class="fan" title={label}>{@render fan()}</div>
{/if}
{#if browsing}<Dialog {title} onclose={() => (browsing = false)} wide>
    <CardGrid {cards} facts={factsOf(scene)} />
  </Dialog>{/if}

<style>
  .fan {
    --width: var(--fan-card, 2.1em);
    display: flex;
    min-width: 0;
    max-width: 100%;
    position: relative;
    isolation: isolate;
    height: calc(var(--width) * 1.4);
  }
  .slot {
    display: flex;
    justify-content: end;
    flex: 0 4 auto;
    width: calc(var(--width) * 0.4);
    min-width: 0;
    height: 100%;
  }
  .seen {
    flex-shrink: 1;
    width: calc(var(--width) + 2px);
  }
  .slot:nth-child(2) {
    flex: none;
    width: var(--width);
  }
  .slot > span {
    flex: none;
    width: var(--width);
    height: 100%;
  }
</style>
