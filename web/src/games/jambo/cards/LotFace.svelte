<!-- A ware card's lot, with the wares that I hold ticked, and its buying and selling prices. -->
<script lang="ts">
  import Icon from "../../../controls/Icon.svelte";
  import { t } from "../../../text/wording";
  import { art, artImage } from "../../../theme/art";
  import { lotAgainst, type Trade } from "./words";

  let { card, trade }: { card: string; trade: Trade } = $props();
  const lot = $derived(lotAgainst(card, trade.held));
</script>

<span class={["lot", lot.length > 3 && "large"]} style:background-image={artImage("jambo/cards/ware")}>
  {#each lot as { ware, held }, place (place)}
    <span class="ware">
      <img src={art(`jambo/wares/${ware}`)} alt="" draggable="false" />
      {#if held}<span class="held"><Icon name="check" /></span>{/if}
    </span>
  {/each}
</span>
<span class="prices">
  <span class="buy"><small>{t("page-jambo-can-buy")}</small>{trade.prices[card].buy}</span>
  <span class="sell"><small>{t("page-jambo-can-sell")}</small>{trade.prices[card].sell}</span>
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
    position: absolute;
    right: 0;
    bottom: 0;
    display: grid;
    border-radius: 50%;
    background: var(--forest);
    box-shadow: 0 0 0 1px var(--cream);
    color: #fff;
    font-size: max(7px, var(--size) * 0.3);
  }
  .held :global(svg) {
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
    small {
      display: inline;
    }
    .prices {
      font-size: 15cqw;
      line-height: 1.6;
    }
  }
  @container card (width < 32px) {
    .prices,
    .held {
      display: none;
    }
  }
</style>
