<!-- A ware card's lot, with the wares that I hold ringed, and its buying and selling prices. -->
<script lang="ts">
  import Icon from "../../../controls/Icon.svelte";
  import { t } from "../../../text/wording";
  import { art, artImage } from "../../../theme/art";
  import { lotAgainst, type CardFacts } from "./words";

  let { card, facts }: { card: string; facts: CardFacts } = $props();
  const lot = $derived(lotAgainst(card, facts));
</script>

<span class={["lot", lot.length > 3 && "large"]} style:background-image={artImage("jambo/cards/ware")}>
  {#each lot as { ware, held }, place (place)}
    <span class={["ware", { held }]}>
      <img src={art(`jambo/wares/${ware}`)} alt="" draggable="false" />
      {#if held}<span class="tick"><Icon name="check" /></span>{/if}
    </span>
  {/each}
</span>
<span class="prices">
  <span class="buy"><small>{t("page-jambo-can-buy")}</small>{facts.prices[card].buy}</span>
  <span class="sell"><small>{t("page-jambo-can-sell")}</small>{facts.prices[card].sell}</span>
</span>

<style>
  .lot {
    --size: min(44cqw, 31cqh);
    display: flex;
    flex: 1;
    flex-wrap: wrap-reverse;
    place-content: center;
    min-height: 0;
    border-radius: 5.5cqw 5.5cqw 0 0;
    background-position: center;
    background-size: cover;
  }
  .large {
    --size: min(36cqw, 22cqh);
    flex-wrap: wrap;
    column-gap: 5cqw;
    padding-inline: 6cqw;
  }
  .ware {
    position: relative;
    width: var(--size);
    height: var(--size);
  }
  img {
    display: block;
    width: 100%;
  }
  .held {
    border-radius: 50%;
    background: var(--lime);
    box-shadow: inset 0 0 0 max(1.5px, 0.05 * var(--size)) var(--forest);
  }
  .held img {
    scale: 0.86;
  }
  .tick {
    position: absolute;
    right: -2%;
    bottom: -2%;
    display: none;
    border-radius: 50%;
    background: var(--forest);
    box-shadow: 0 0 0 1px var(--cream);
    color: #fff;
    font-size: calc(var(--size) * 0.24);
  }
  .tick :global(svg) {
    stroke-width: 3.5;
  }
  .prices {
    display: flex;
    gap: 2cqw;
    color: #fff;
    font-size: clamp(10px, 22cqw, 11px + 7cqw);
    font-weight: 700;
    line-height: 1.35;
  }
  .prices > span {
    display: flex;
    flex: 1;
    gap: 2cqw;
    align-items: baseline;
    justify-content: center;
  }
  .buy {
    background: var(--blue);
  }
  .sell {
    background: var(--forest);
  }
  small {
    display: none;
    font-size: 8cqw;
    font-weight: 400;
  }
  /* Both of its prices have two digits. */
  .large + .prices small {
    font-size: 6.5cqw;
  }
  @container card (width >= 104px) {
    .tick {
      display: grid;
    }
    small {
      display: inline;
    }
    .prices {
      font-size: 15cqw;
      line-height: 1.6;
    }
  }
  /* A low card has its wares in one row. */
  @container card (aspect-ratio > 1) {
    .lot {
      --size: min(31cqw, 100cqh - 16px);
    }
    .large {
      --size: max(15cqw, min(25cqw, 50cqh - 8px));
      column-gap: 0;
      padding-inline: 0;
    }
    .prices {
      font-size: 11px;
      line-height: 1.15;
    }
  }
  @container card (width < 32px) {
    .prices {
      display: none;
    }
  }
</style>
