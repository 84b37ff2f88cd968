<!-- A game's table at a reviewed decision: only what its player knew, with the better line lit. -->
<script lang="ts">
  import type { GameEvent, GameModule } from "../table/contract";
  import { firstStep } from "./lines";
  import type { Variation } from "./variation.svelte";

  interface Props {
    variation: Variation;
    game: GameModule;
    names: string[];
    pace: number;
  }

  let { variation, game, names, pace }: Props = $props();

  const frame = $derived(variation.frame!);
</script>

{#snippet nothing()}{/snippet}

<game.Table
  view={frame.view}
  guide={frame.guide}
  events={frame.events as GameEvent[]}
  move={frame.move_count}
  lookingBack={false}
  {names}
  seat={frame.view.seat as number}
  interactive={frame.view.to_move === frame.view.seat && !variation.busy}
  play={variation.play}
  suggested={firstStep(variation.ahead ?? [], game.coaching)}
  takeBack={variation.made.length ? variation.takeBack : null}
  pace={variation.flowed ? pace : 0}
  hands={null}
  beginHold={() => () => {}}
  seatBadge={nothing}
  promptExtra={nothing}
  afterGame={nothing}
/>
