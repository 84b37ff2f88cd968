<!-- The river, with the boat, each column's tent price, and the falls at its end. -->
<script lang="ts">
  import { t } from "../../../text/wording";
  import { artImage } from "../../../theme/art";
  import Token from "../pieces/Token.svelte";
  import { getScene } from "../scene.svelte";

  let { boat }: { boat: number } = $props();
  const scene = getScene();
  let columnWidth = $state(0);
  let priceWidths: number[] = $state([]);
  /** Where columns are narrower than their prices, neighbours take turns on several lines. */
  const lines = $derived(columnWidth ? Math.max(1, Math.ceil(Math.max(0, ...priceWidths) / columnWidth)) : 1);
</script>

<div class="river" role="row" style:--lines={lines} style:background-image={artImage("livingstone/river")}>
  <div class="heading" role="columnheader">
    <span class="shown" aria-hidden="true">{t("page-livingstone-price-heading")}</span>
    <span class="visually-hidden">{t("page-livingstone-price-heading")}</span>
  </div>
  {#each scene.guide.tent_prices as price, index (index)}
    {const column = $derived(index + 1)}
    {const about = $derived(
      t(column === boat ? "page-livingstone-column-boat" : "page-livingstone-column", {
        column,
        price,
      }),
    )}
    <div class="column" role="columnheader" title={about} data-spot="river-{column}">
      <span
        class={["price", { passed: column < boat }]}
        style:--line={index % lines}
        aria-hidden="true"
        bind:offsetWidth={priceWidths[index]}
      >
        {price}
      </span>
      <span class="visually-hidden">{about}</span>
    </div>
  {/each}
  <div class="falls" role="columnheader">
    <Token name="falls" />
    <span class="visually-hidden">{t("page-livingstone-bonus-heading")}</span>
  </div>
  <div class="boat" aria-hidden="true" bind:clientWidth={columnWidth}><Token name="boat" /></div>
</div>

<style>
  .river {
    --coin: 1.57em;
    --depth: 3.4em;
    position: relative;
    display: grid;
    flex: none;
    grid-template-columns: var(--tracks);
    height: calc(var(--lines) * var(--coin) + var(--depth));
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
  .shown {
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
    display: flex;
    justify-content: center;
    padding-top: 0.15em;
  }
  .price {
    z-index: 2;
    display: grid;
    place-content: center;
    flex: none;
    min-width: var(--coin);
    height: var(--coin);
    margin-top: calc(var(--line) * var(--coin));
    border: 1.5px solid var(--ink);
    border-radius: 1em;
    background: var(--gold);
    box-shadow: inset 0 0 0 1.5px var(--orange);
    color: var(--ink);
    line-height: 1;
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
    --token: calc(var(--depth) - 0.15em);
    position: absolute;
    bottom: 0;
    left: var(--lane);
    z-index: 1;
    display: flex;
    justify-content: center;
    width: var(--column);
    transition: var(--sail);
  }
  @container stage (width < 640px) or (height < 520px) or (orientation: portrait) {
    .river {
      --coin: 1.3em;
      --depth: calc(1.4em + 0.7 * var(--slack));
    }
    .price {
      --coin: 1.53em;
      font-size: 0.85em;
    }
    .shown {
      display: none;
    }
    .falls {
      --token: 2.4em;
    }
  }
</style>
