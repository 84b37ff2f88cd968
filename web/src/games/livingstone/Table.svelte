<!-- Lays out Livingstone's table. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { followFigures } from "../../text/figures.svelte";
  import { t } from "../../text/wording";
  import { endingOf } from "../ending";
  import ScrollBox from "../ScrollBox.svelte";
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
  followFigures(() => props.guide.figures);
  const ending = $derived(scene.scoring.inColumn ? null : endingOf(props));
  let playersHeight = $state(0);
</script>

<div class="table" style:--players="{playersHeight}px">
  <ScrollBox fromEnd={!ending}>
    <div class={["livingstone", { over: ending }]} style:--pace="{props.pace}ms">
      <ul
        class="players"
        aria-label={t("page-livingstone-players")}
        data-keep-clear
        bind:offsetHeight={playersHeight}
      >
        {#each props.view.players.keys() as seat (seat)}<Explorer {seat} />{/each}
      </ul>
      <div class="supply" data-spot="supply"><Supply /></div>
      <div class="board" data-spot="board"><Board /></div>
      <div class="dock" data-spot="player-{props.seat}">
        {#if ending}<FinalScores {ending} />{:else}<Turn />{/if}
        {#if props.hands && !props.view.result}
          <OpenHands hands={props.hands} />
        {:else if scene.me && !ending}
          {#key props.seat}<Camp me={scene.me} />{/key}
        {/if}
      </div>
    </div>
  </ScrollBox>
</div>

<style>
  .table {
    height: 100%;
  }
  /* Everything is sized in ems, so the whole table grows with the stage. */
  .livingstone {
    position: relative;
    display: grid;
    grid-template:
      "players board" 1fr
      "players dock" auto
      / 14em minmax(0, 1fr);
    gap: 0.6em 0.7em;
    width: 100%;
    max-width: 84em;
    margin-inline: auto;
    padding: 0.6em 0.7em;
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
    align-content: center;
    container: dock / inline-size;
  }
  /* On a phone each part has its least height, and a share of `--slack` where the stage has more to give. */
  @container stage (width < 640px) or (height < 520px) or (orientation: portrait) {
    .table {
      --pinned: var(--players);
    }
    .livingstone {
      --slack: clamp(0px, (100cqh - 480px) / 12, 13px);
      --touch: calc(34px + 0.75 * var(--slack));
      grid-template: "players" var(--players) "supply" auto "board" 1fr "dock" auto / minmax(0, 1fr);
      gap: calc(2px + 0.2 * var(--slack)) 0.35em;
      padding: 0.3em 0.35em 0.2em;
      font-size: clamp(12px, min(3.89cqw, 2.12cqh), 18px);
    }
    /* The players span all rows, so that they can stick to the top however far the table scrolls. */
    .players {
      position: sticky;
      top: 0;
      z-index: 5;
      grid-row: 1 / -1;
      align-self: start;
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
      gap: 0.3em;
      padding: 0;
    }
    .supply {
      grid-area: supply;
    }
    .dock {
      gap: calc(2px + 0.2 * var(--slack));
    }
    .over {
      grid-template: "board" 1fr "dock" auto / minmax(0, 1fr);
    }
    .over :is(.players, .supply) {
      display: none;
    }
  }
  /* A phone on its side: the board at the left, and the turn at the right. */
  @container stage (height < 520px) and (width >= 400px) and (orientation: landscape) {
    .table {
      --pinned: 0px;
    }
    .livingstone {
      --slack: clamp(0px, min((100cqh - 270px) / 6, (100cqw - 500px) / 12), 13px);
      grid-template: "players dock" var(--players) "supply dock" auto "board dock" 1fr / minmax(0, 1fr) max(
          52%,
          19em
        );
      font-size: clamp(12px, min(1.8cqw, 3.7cqh), 18px);
    }
    .over {
      grid-template-areas: "board dock" "board dock" "board dock";
    }
    .over .board {
      position: sticky;
      top: 0.3em;
      height: calc(100cqh - 0.5em);
    }
  }
</style>
