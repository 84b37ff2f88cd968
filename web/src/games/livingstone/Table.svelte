<!-- Lays out Livingstone's table. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../../text/wording";
  import Board from "./board/Board.svelte";
  import Camp from "./camp/Camp.svelte";
  import FinalScores from "./ending/FinalScores.svelte";
  import Explorer from "./players/Explorer.svelte";
  import OpenHands from "./players/OpenHands.svelte";
  import { Scene, setScene } from "./scene.svelte";
  import Supply from "./supply/Supply.svelte";
  import Turn from "./turn/Turn.svelte";
  import type { Props } from "./types";

  const props: Props = $props();
  const scene = setScene(untrack(() => new Scene(props)));
  const result = $derived(scene.scoring.inColumn ? null : props.view.result);
</script>

<div class={["livingstone", { over: result }]} style:--pace="{props.pace}ms">
  <ul class="players" aria-label={t("page-livingstone-players")}>
    {#each props.view.players.keys() as seat (seat)}<Explorer {seat} />{/each}
  </ul>
  <div class="board"><Board /></div>
  <div class="supply"><Supply /></div>
  <div class="dock">
    {#if result}
      <FinalScores {result} />
    {:else}
      <Turn />
      {#if props.hands && !props.view.result}
        <OpenHands hands={props.hands} />
      {:else if scene.me}
        {#key props.seat}<Camp me={scene.me} />{/key}
      {/if}
    {/if}
  </div>
</div>

<style>
  /* Everything is sized in ems, so the whole table grows with the stage. */
  .livingstone {
    position: relative;
    display: grid;
    grid-template:
      "players board" 1fr
      "players dock" auto
      / 14em minmax(0, 1fr);
    gap: 0.6em 0.7em;
    max-width: 84em;
    height: 100%;
    margin: auto;
    padding: 0.6em 0.7em;
    overflow: hidden auto;
    font-size: clamp(12px, min(1.447cqw, 2.21cqh), 24px);
    user-select: none;
  }
  .players {
    display: grid;
    grid-area: players;
    gap: 0.5em;
    align-content: start;
    padding-bottom: 10.8em;
  }
  .board {
    grid-area: board;
  }
  .supply {
    grid-area: players;
    align-self: end;
  }
  .dock {
    display: grid;
    grid-area: dock;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6em;
  }
  @container stage (width < 640px) or (orientation: portrait) {
    .livingstone {
      grid-template: "players" auto "board" 1fr "supply" auto "dock" auto / minmax(0, 1fr);
      gap: 0.35em;
      padding: 0.45em 0.35em 0;
      font-size: clamp(12.5px, min(3.89cqw, 2.15cqh), 18px);
    }
    .players {
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
      gap: 0.3em;
      padding: 0;
    }
    .supply {
      grid-area: supply;
    }
    .dock {
      gap: 0.35em;
      padding-bottom: 0.35em;
    }
    .over {
      grid-template: "board" 1fr "dock" auto / minmax(0, 1fr);
    }
    .over :is(.players, .supply) {
      display: none;
    }
  }
  /* On a short phone the board scrolls, while prompt, hand and money stay in sight. */
  @container stage (orientation: portrait) {
    :not(.over) > .dock {
      position: sticky;
      bottom: 0;
      z-index: 3;
      background: var(--page);
    }
  }
</style>
