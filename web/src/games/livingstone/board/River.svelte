<!-- The river, with the boat, each column's tent price, and the falls at its end. -->
<script lang="ts">
  import { t } from "../../../text/wording";
  import { artImage } from "../../../theme/art";
  import Token from "../pieces/Token.svelte";
  import { getScene } from "../scene.svelte";

  let { boat }: { boat: number } = $props();
  const scene = getScene();
</script>

<div class="river" role="row" style:background-image={artImage("livingstone/river")}>
  <div class="heading" role="columnheader"><span>{t("page-livingstone-price-heading")}</span></div>
  {#each scene.guide.tent_prices as price, index (index)}
    {const column = $derived(index + 1)}
    {const about = $derived(
      t(column === boat ? "page-livingstone-column-boat" : "page-livingstone-column", {
        column,
        price,
      }),
    )}
    <div class="column" role="columnheader" title={about}>
      <span class={["price", { passed: column < boat }]} aria-hidden="true">{price}</span>
      <span class="visually-hidden">{about}</span>
    </div>
  {/each}
  <div class="falls" role="columnheader">
    <Token name="falls" />
    <span class="visually-hidden">{t("page-livingstone-bonus-heading")}</span>
  </div>
  <div class="boat" aria-hidden="true"><Token name="boat" /></div>
</div>

<style>
  .river {
    position: relative;
    display: grid;
    flex: none;
    grid-template-columns: var(--tracks);
    height: 5em;
    border-radius: 0 0 var(--radius-3) var(--radius-3);
    background-blend-mode: multiply;
    background-color: light-dark(white, #6f80a0);
    background-size: auto 100%;
  }
  .heading {
    align-self: start;
    padding-top: 0.15em;
    text-align: center;
  }
  .heading span {
    display: inline-block;
    width: min-content;
    padding: 0.2em 0.5em;
    border-radius: var(--radius-1);
    background: var(--surface);
    font-size: 0.72em;
    font-weight: 700;
    line-height: 1.05;
  }
  .column {
    position: relative;
    z-index: 1;
    padding-top: 0.15em;
  }
  .price {
    display: grid;
    place-content: center;
    width: 1.65em;
    max-width: 100%;
    height: 1.65em;
    margin: auto;
    border: 1.5px solid var(--ink);
    border-radius: 50%;
    background: var(--gold);
    box-shadow: inset 0 0 0 1.5px var(--orange);
    color: var(--ink);
    font-size: 0.95em;
    font-weight: 800;
  }
  .passed {
    border-color: var(--line-strong);
    background: var(--sunken);
    box-shadow: none;
    color: var(--muted);
    font-weight: 400;
  }
  .falls {
    --token: 4.4em;
    position: relative;
    place-self: center;
  }
  .boat {
    --token: 3.5em;
    position: absolute;
    bottom: 0;
    left: var(--lane);
    z-index: 1;
    display: flex;
    justify-content: center;
    width: var(--column);
    transition: var(--sail);
  }
  @container stage (width < 640px) or (orientation: portrait) {
    .river {
      height: 3.4em;
    }
    .heading span {
      position: absolute;
      opacity: 0;
    }
    .price {
      width: 1.5em;
      height: 1.5em;
      font-size: 0.85em;
    }
    .falls {
      --token: 2.7em;
    }
    .boat {
      --token: 2.2em;
    }
  }
</style>
