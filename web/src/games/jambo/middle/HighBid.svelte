<!-- The bid to beat in an auction, and whose it is. -->
<script lang="ts">
  import { t } from "../../../text/wording";
  import Coin from "../Coin.svelte";
  import { getScene } from "../scene";

  let { bid, bidder }: { bid: number; bidder: number } = $props();
  const scene = getScene();
</script>

<p>
  {#if bid}
    <small>
      {t(bidder === scene.view.seat ? "page-jambo-my-high-bid" : "page-jambo-high-bid", {
        name: scene.names[bidder],
      })}
    </small>
    {#key bid}<span><Coin amount={bid} /></span>{/key}
  {:else}
    <small>{t("page-jambo-no-bid")}</small>
  {/if}
</p>

<style>
  p {
    display: grid;
    gap: 0.3em;
    align-content: center;
    justify-items: center;
    width: 5em;
    text-align: center;
  }
  small {
    font-size: 0.85em;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  span {
    font-size: 1.7em;
    animation: pop var(--slow) var(--ease);
  }
  @keyframes pop {
    from {
      scale: 1.5;
    }
  }
</style>
