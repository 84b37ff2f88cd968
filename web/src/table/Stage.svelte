<!-- Gives a game's table the frame that is shown, and the means to play. -->
<script lang="ts">
  import { prefersReducedMotion } from "svelte/motion";
  import ReactionClock from "../friends/ReactionClock.svelte";
  import { PACES, preferences } from "../settings/preferences.svelte";
  import AfterGame from "./AfterGame.svelte";
  import type { GameEvent, GameModule } from "./contract";
  import SeatBadge from "./SeatBadge.svelte";
  import type { Sitting } from "./sitting.svelte";

  let { sitting, game }: { sitting: Sitting; game: GameModule } = $props();

  // Each prop is derived apart, so that a table's effects run only for the one that has changed.
  const playback = $derived(sitting.playback);
  const frame = $derived(playback.shown!);
  const view = $derived(frame.view);
  const guide = $derived(frame.guide);
  const events = $derived(frame.events as GameEvent[]);
  const move = $derived(frame.move_count);
  const lookingBack = $derived(!playback.following);
  const seat = $derived(sitting.table.seat);
  const interactive = $derived(sitting.interactive);
  const pace = $derived(playback.flowed && !prefersReducedMotion.current ? PACES[preferences.speed] : 0);
  const hands = $derived((frame.position?.players as { hand: string[] }[])?.map(({ hand }) => hand) ?? null);
  const undoOne = () => void sitting.undo();
  const takeBack = $derived(sitting.mayTakeBack ? undoOne : null);
  const beginHold = () => playback.hold();
  const play = $derived(sitting.play);
  const names = $derived(sitting.names);
</script>

{#snippet seatBadge(seat: number)}<SeatBadge {sitting} {seat} />{/snippet}
{#snippet promptExtra()}<ReactionClock {sitting} />{/snippet}
{#snippet afterGame()}<AfterGame {sitting} />{/snippet}

<main
  data-move={move}
  data-state={interactive
    ? "mine"
    : !playback.caughtUp
      ? "behind"
      : sitting.table.outcome
        ? "over"
        : "theirs"}
>
  <game.Table
    {view}
    {guide}
    {events}
    {move}
    {lookingBack}
    {names}
    {seat}
    {interactive}
    {play}
    {takeBack}
    {pace}
    {hands}
    {beginHold}
    {seatBadge}
    {promptExtra}
    {afterGame}
  />
</main>

<style>
  main {
    position: relative;
    grid-area: stage;
    container: stage / size;
    overflow: hidden auto;
    isolation: isolate;
  }
</style>
