<!-- Gives a game's table the frame that is shown, and the means to play. -->
<script lang="ts">
  import { prefersReducedMotion } from "svelte/motion";
  import { controlsChanged } from "../browser/presses";
  import { firstStep } from "../coach/lines";
  import VariationTable from "../coach/VariationTable.svelte";
  import ReactionClock from "../friends/ReactionClock.svelte";
  import { PACES, preferences } from "../settings/preferences.svelte";
  import AfterGame from "./AfterGame.svelte";
  import type { GameEvent, GameModule } from "../table/contract";
  import SeatBadge from "./SeatBadge.svelte";
  import type { CoachedClient } from "../coach/client.svelte";

  let { client, game }: { client: CoachedClient; game: GameModule } = $props();

  // Each prop is derived apart, so that a table's effects run only for the one that has changed.
  const playback = $derived(client.playback);
  const frame = $derived(playback.shown!);
  const view = $derived(frame.view);
  const guide = $derived(frame.guide);
  const events = $derived(frame.events as GameEvent[]);
  const move = $derived(frame.move_count);
  const lookingBack = $derived(!playback.following);
  const seat = $derived(client.table.seat);
  const me = $derived(client.me);
  const outcome = $derived(playback.at === playback.latest ? client.table.outcome : null);
  const resigned = $derived(client.table.seats.flatMap(({ resigned }, seat) => (resigned ? [seat] : [])));
  const outOfTime = $derived(resigned.filter((seat) => client.table.seats[seat].out_of_time));
  const standIn = $derived(seat !== null && client.table.seats[seat].bot !== null);
  const standInMoves = $derived(client.teller.standInMoves);
  const interactive = $derived(client.interactive);
  const fullPace = $derived(prefersReducedMotion.current ? 0 : PACES[preferences.speed]);
  const pace = $derived(playback.flowed ? fullPace : 0);
  const hands = $derived.by(() => {
    const players = frame.position?.players as { hand: string[] }[] | undefined;
    return playback.ended && players ? players.map(({ hand }) => hand) : null;
  });
  const undoOne = () => void client.undo();
  const takeBack = $derived(client.mayTakeBack ? undoOne : null);
  const beginHold = () => playback.hold();
  const play = (...moves: string[]) => client.play(moves);
  const names = $derived(client.names);
  const suggested = $derived(firstStep(client.hints.line, game.coaching));
  const variation = $derived(client.review.onTable);
  const standing = $derived.by(() => {
    if (variation) return "variation";
    if (interactive) return "mine";
    if (!playback.caughtUp) return "behind";
    return client.table.outcome ? "over" : "theirs";
  });

  $effect(() => {
    void standing;
    controlsChanged();
  });
</script>

{#snippet seatBadge(seat: number)}<SeatBadge {client} {seat} />{/snippet}
{#snippet promptExtra()}<ReactionClock {client} />{/snippet}
{#snippet afterGame()}<AfterGame {client} />{/snippet}

<main data-move={variation?.frame?.move_count ?? move} data-state={standing}>
  {#if variation}{#key variation}<VariationTable {variation} {game} {names} pace={fullPace} />{/key}{:else}
    <game.Table
      {view}
      {guide}
      {events}
      {move}
      {lookingBack}
      {names}
      {seat}
      {me}
      {outcome}
      {resigned}
      {outOfTime}
      {standIn}
      {standInMoves}
      {interactive}
      {play}
      {suggested}
      {takeBack}
      {pace}
      {hands}
      {beginHold}
      {seatBadge}
      {promptExtra}
      {afterGame}
    />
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
</style>
