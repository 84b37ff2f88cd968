<!-- The river bank: six rows of camp sites above the river, with the boat's column picked out. -->
<script lang="ts">
  import { t } from "../../../text/wording";
  import { getScene } from "../scene.svelte";
  import Horizon from "./Horizon.svelte";
  import River from "./River.svelte";
  import Row from "./Row.svelte";

  const scene = getScene();
  const boat = $derived(scene.scoring.column ?? scene.view.boat);
</script>

<section
  class="board"
  aria-label={t("page-livingstone-board")}
  style:--columns={scene.guide.tent_prices.length}
  style:--boat={boat}
>
  <Horizon {boat} />
  <div class="land" role="table" aria-label={t("page-livingstone-board")}>
    <River {boat} />
    {#each scene.guide.row_bonuses as bonus, index (index)}
      <Row row={index + 1} {bonus} {boat} />
    {/each}
  </div>
</section>

<style>
  .board {
    --head: 4.4em;
    --tail: 6.4em;
    --column: calc((100% - var(--head) - var(--tail)) / var(--columns));
    --lane: calc(var(--head) + var(--column) * (var(--boat) - 1));
    --tracks: var(--head) repeat(var(--columns), minmax(0, 1fr)) var(--tail);
    --sail: left calc(var(--pace) * 1.6) ease-in-out;
    --lettering: light-dark(var(--ink), var(--cream));
    display: flex;
    flex-direction: column;
    height: 100%;
    border-radius: var(--radius-3);
    box-shadow: var(--shadow-2);
    color: var(--lettering);
  }
  .land {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
  }
  .land::after {
    position: absolute;
    inset: 0 auto 0 var(--lane);
    width: var(--column);
    border-radius: var(--radius-2) var(--radius-2) 0 0;
    background: light-dark(#fffdf780, #fdf3dc26);
    box-shadow: 0 0 0 1.5px light-dark(#fffdf7, #fdf3dc66);
    content: "";
    transition: var(--sail);
  }
  @container stage (width < 640px) or (height < 520px) or (orientation: portrait) {
    .board {
      --head: 2em;
      --tail: min(3.9em, 16%);
    }
  }
</style>
