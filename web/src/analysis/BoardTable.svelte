<!-- The game's own table at the move on show, turned to the seat that must decide. -->
<script lang="ts">
  import { prefersReducedMotion } from "svelte/motion";
  import { controlsChanged } from "../browser/presses";
  import { firstStep, lineOf } from "../coach/lines";
  import Button from "../controls/Button.svelte";
  import Callout from "../controls/Callout.svelte";
  import { PACES, preferences } from "../settings/preferences.svelte";
  import type { GameEvent, GameModule } from "../table/contract";
  import { t } from "../text/wording";
  import type { Board } from "./board.svelte";
  import type { Deepening } from "./deepening.svelte";

  let { board, module, deepening }: { board: Board; module: GameModule; deepening: Deepening } = $props();

  // Each prop is derived apart, so that a table's effects run only for the one that has changed.
  const place = $derived(board.shown?.place);
  const view = $derived(place?.view);
  const guide = $derived(place?.guide);
  const events = $derived(place?.events as GameEvent[]);
  const move = $derived(place?.move_count ?? 0);
  const seat = $derived(view?.seat as number);
  const over = $derived(view?.to_move === null);
  const interactive = $derived(board.settled && !over);
  const pace = $derived(board.shown?.flowed && !prefersReducedMotion.current ? PACES[preferences.speed] : 0);
  const hands = $derived(
    over ? (place!.position.players as { hand: string[] }[]).map(({ hand }) => hand) : null,
  );
  const best = $derived(deepening.analysis?.moves[0]);
  // As text, so that a deeper look that agrees does not reset what the player has picked.
  const bestStep = $derived(best ? firstStep(lineOf(best), module.coaching).join() : "");
  const suggested = $derived(bestStep ? bestStep.split(",") : []);

  $effect(() => {
    void seat;
    controlsChanged();
  });
</script>

{#snippet nothing()}{/snippet}

<main
  data-move={move}
  data-node={board.shown?.node}
  data-state={interactive ? "mine" : over ? "over" : "behind"}
>
  {#if board.problem}
    <div class="problem">
      <Callout icon="warning">
        <p role="alert">{board.problem}</p>
        {#snippet actions()}
          <Button size="small" onclick={() => board.show()}>{t("page-try-again")}</Button>
        {/snippet}
      </Callout>
    </div>
  {:else if place}
    {#key seat}
      <module.Table
        {view}
        {guide}
        {events}
        {move}
        lookingBack={false}
        names={board.names}
        {seat}
        me={null}
        {interactive}
        play={board.play}
        {suggested}
        takeBack={null}
        {pace}
        {hands}
        beginHold={() => () => {}}
        seatBadge={nothing}
        promptExtra={nothing}
        afterGame={nothing}
      />
    {/key}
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
  .problem {
    padding: var(--space-4);
  }
</style>
