<!-- One row of camp sites, between its points and its bonus. -->
<script lang="ts">
  import { t } from "../../../text/wording";
  import Die from "../pieces/Die.svelte";
  import Token from "../pieces/Token.svelte";
  import { getScene } from "../scene.svelte";
  import Bonus from "./Bonus.svelte";
  import Site from "./Site.svelte";

  let { row, bonus, boat }: { row: number; bonus: number; boat: number } = $props();
  const scene = getScene();
  const about = $derived(t("page-livingstone-row", { row }));
  const counted = $derived(scene.scoring.current?.code === "score-row" && scene.scoring.current.row === row);
</script>

<div class={["row", { counted }]} role="row" style:--dryness="{(row - 1) * 20}%">
  <div class="points" role="rowheader" title={about}>
    <span class="die"><Die face={row} /></span>
    <b aria-hidden="true">{row}</b>
    <Token name="points" />
    <span class="visually-hidden">{about}</span>
  </div>
  {#each scene.guide.tent_prices.keys() as index (index)}
    <Site {row} column={index + 1} {boat} />
  {/each}
  <Bonus {row} {bonus} />
</div>

<style>
  .row {
    --dust: light-dark(rgb(240 217 166 / var(--dryness)), rgb(84 69 46 / var(--dryness)));
    display: grid;
    flex: 1;
    grid-template-columns: var(--tracks);
    min-height: 16px;
    background: linear-gradient(var(--dust), var(--dust)) light-dark(#9fc068, #24452f);
    transition: box-shadow var(--slow);
  }
  .counted {
    box-shadow: inset 0 0 0 4em #f4b83a88;
  }
  .points {
    --token: 0.95em;
    --die: 1.45em;
    position: relative;
    display: flex;
    gap: 0.1em;
    align-items: center;
    justify-content: center;
    background: light-dark(#fffdf74d, #00000033);
  }
  .die {
    margin-right: 0.3em;
  }
  @container stage (width < 640px) or (height < 520px) or (orientation: portrait) {
    .points {
      --token: 0.75em;
      line-height: 1;
    }
    .die {
      display: none;
    }
  }
</style>
