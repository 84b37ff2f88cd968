<!-- A game's own table, on which a touch plays nothing, and tells which part was touched. -->
<script lang="ts">
  import type { GameModule } from "../table/contract";
  import type { Workbench } from "./workbench.svelte";

  interface Props {
    module: GameModule;
    bench: Workbench;
    nameOf: (seat: number) => string;
    /** The spot whose form is open. */
    chosen: string | null;
    ontouch: (spot: string) => void;
  }

  let { module, bench, nameOf, chosen, ontouch }: Props = $props();
  const { position, seen } = $derived(bench.possible);
  const view = $derived(bench.editing.shown(seen.view, position));
  const names = $derived(position.players.map((_, seat) => nameOf(seat)));

  function touch(event: MouseEvent) {
    const spot = (event.target as Element).closest<HTMLElement>("[data-spot]")?.dataset.spot;
    if (!spot) return;
    event.stopPropagation();
    ontouch(spot);
  }

  function markChosen(stage: HTMLElement) {
    void view;
    for (const part of stage.querySelectorAll<HTMLElement>("[data-spot]")) {
      part.toggleAttribute("data-spot-chosen", part.dataset.spot === chosen);
    }
  }
</script>

{#snippet nothing()}{/snippet}

<div class={["stage", { stale: bench.refusal }]} data-repeats onclickcapture={touch} {@attach markChosen}>
  {#key names.length}
    <module.Table
      {view}
      {names}
      guide={seen.guide}
      seat={seen.view.seat as number}
      me={bench.knower}
      events={[]}
      move={0}
      pace={0}
      editing
      interactive={false}
      lookingBack={false}
      play={async () => {}}
      beginHold={() => () => {}}
      takeBack={null}
      hands={null}
      seatBadge={nothing}
      promptExtra={nothing}
      afterGame={nothing}
    />
  {/key}
</div>

<style>
  .stage {
    position: relative;
    container: stage / size;
    overflow: hidden auto;
    isolation: isolate;
  }
  /* The table stays at the last position that was possible. */
  .stale {
    filter: saturate(0.35);
  }
  .stage :global([data-spot]),
  .stage :global([data-spot] *) {
    cursor: pointer;
  }
  /* A disabled button would swallow the touch. */
  .stage :global(:disabled) {
    pointer-events: none;
  }
  .stage :global([data-spot-chosen]) {
    outline: 2px solid var(--chosen);
    outline-offset: -1px;
  }
  @media (hover: hover) {
    .stage :global([data-spot]:hover:not([data-spot-chosen])) {
      outline: 2px dashed var(--chosen);
      outline-offset: -1px;
    }
  }
</style>
