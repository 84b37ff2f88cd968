<!-- Gives a game's table the frame that is shown, and the means to play. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { prefersReducedMotion } from "svelte/motion";
  import ReactionClock from "../friends/ReactionClock.svelte";
  import { PACES, preferences } from "../settings/preferences.svelte";
  import AfterGame from "./AfterGame.svelte";
  import type { GameEvent, GameModule, TableProps } from "./contract";
  import SeatBadge from "./SeatBadge.svelte";
  import type { Sitting } from "./sitting.svelte";

  interface Props {
    sitting: Sitting;
    game: GameModule;
    finaleClosed: boolean;
  }

  let { sitting, game, finaleClosed = $bindable() }: Props = $props();

  // Each prop is derived apart, so that a table's effects run only for the one that has changed.
  const playback = $derived(sitting.playback);
  const frame = $derived(playback.shown!);
  const view = $derived(frame.view);
  const guide = $derived(frame.guide);
  const events = $derived(frame.events as GameEvent[]);
  const seat = $derived(sitting.table.seat);
  const interactive = $derived(sitting.interactive);
  const pace = $derived(playback.flowed && !prefersReducedMotion.current ? PACES[preferences.speed] : 0);
  const hands = $derived((frame.position?.players as { hand: string[] }[])?.map(({ hand }) => hand) ?? null);
  const undoOne = () => void sitting.undo();
  const takeBack = $derived(sitting.mayTakeBack ? undoOne : null);
  const beginHold = () => playback.hold();

  // prettier-ignore
  const given: TableProps = {
    get view() { return view; },
    get guide() { return guide; },
    get events() { return events; },
    get names() { return sitting.names; },
    get seat() { return seat; },
    get interactive() { return interactive; },
    get takeBack() { return takeBack; },
    get pace() { return pace; },
    get hands() { return hands; },
    play: (...moves) => sitting.play(...moves),
    beginHold, seatBadge, promptExtra, afterGame,
  };

  const playedOut = $derived(sitting.table.outcome?.reason === "played");
  $effect(() => {
    if (!playedOut) finaleClosed = false;
  });

  // Before other people, the speed of a forced move would tell that it was forced.
  let forcedAt = -1;
  $effect(() => {
    if (!interactive || playback.holding || !playback.rested || sitting.social || sitting.sharedDevice)
      return;
    const move = game.forcedMove?.(view);
    const { version } = sitting.table;
    if (!move || version === forcedAt) return;
    forcedAt = version;
    untrack(() => sitting.play(move));
  });
</script>

{#snippet seatBadge(seat: number)}<SeatBadge {sitting} {seat} />{/snippet}
{#snippet promptExtra()}<ReactionClock {sitting} />{/snippet}
{#snippet afterGame()}<AfterGame {sitting} />{/snippet}

<main
  data-move={frame.move_count}
  data-state={interactive
    ? "mine"
    : !playback.caughtUp
      ? "behind"
      : sitting.table.outcome
        ? "over"
        : "theirs"}
>
  <game.Table {...given} />
  {#if game.Finale && playedOut && view.result && !finaleClosed}
    <div class="finale"><game.Finale {...given} close={() => (finaleClosed = true)} /></div>
  {/if}
</main>

<style>
  main {
    position: relative;
    grid-area: stage;
    container: stage / size;
    overflow: hidden auto;
    isolation: isolate;
  }
  .finale {
    position: absolute;
    inset: 0;
    z-index: 1000;
  }
</style>
