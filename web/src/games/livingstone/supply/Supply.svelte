<!-- The bag, the stones aside, the deck and the discards. On a phone they shrink to one line. -->
<script lang="ts">
  import { t } from "../../../text/wording";
  import { oneByOne } from "../counting";
  import Amount from "../pieces/Amount.svelte";
  import Card from "../pieces/Card.svelte";
  import Token from "../pieces/Token.svelte";
  import { getScene } from "../scene.svelte";
  import { STONES } from "../types";
  import StoneCounts from "./StoneCounts.svelte";
  import SupplySheet from "./SupplySheet.svelte";

  const scene = getScene();
  const view = $derived(scene.view);
  let open = $state(false);
</script>

<section class="supply" aria-label={t("page-livingstone-supply")}>
  <div class="stones"><StoneCounts /></div>
  <button class="piles" onclick={() => (open = true)}>
    <span class="visually-hidden">{t("page-livingstone-supply-open")}</span>
    <span class="brief">
      <span class="bag"><Token name="bag" place="bag" /></span>
      {#each STONES as stone (stone)}
        {const count = $derived(view.bag[stone] ?? 0)}
        <Amount token="stones/{stone}" value={count} label={t(`livingstone-pieces-${stone}`, { count })} />
      {/each}
      <small>{t("page-livingstone-aside-count", { count: oneByOne(view.aside).length })}</small>
    </span>
    <span class="pile deck">
      <Token name="back" place="deck" />
      <span><small>{t("page-livingstone-deck")}</small><b>{view.deck_size}</b></span>
    </span>
    <span class="pile discards">
      <span class="top" aria-hidden="true">
        {#if view.discard.length}<Card card={view.discard[0]} />{/if}
      </span>
      <span><small>{t("page-livingstone-discards")}</small><b>{view.discard.length}</b></span>
    </span>
  </button>
  {#if open}<SupplySheet onclose={() => (open = false)} />{/if}
</section>

<style>
  .supply {
    padding: 0.5em 0.6em;
    border-radius: var(--radius-2);
    background: var(--sunken);
  }
  .piles {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: space-between;
    width: 100%;
    margin-top: 0.4em;
    padding: 0.5em 0.3em 0 0;
    border-top: 1px solid var(--line-strong);
    text-align: start;
  }
  .pile {
    --token: 3em;
    display: flex;
    gap: 0.4em;
    align-items: center;
    line-height: 1.15;
  }
  .deck {
    gap: 0;
    margin-left: -0.3em;
  }
  small {
    display: block;
    color: var(--muted);
    font-size: 0.78em;
    white-space: nowrap;
  }
  .top {
    width: 2.2em;
    height: 3em;
    border-radius: var(--radius-1);
    outline: 1.5px dashed var(--line-strong);
    outline-offset: -1.5px;
  }
  .brief {
    display: none;
  }
  @container stage (width < 640px) or (height < 520px) or (orientation: portrait) {
    .supply {
      padding: 0 0.5em;
    }
    .stones,
    .discards,
    .deck small {
      display: none;
    }
    .piles {
      gap: 0.5em;
      min-height: calc(20px + 0.6 * var(--slack));
      margin: 0;
      padding: 0;
      border: 0;
      font-size: 0.9em;
    }
    .brief {
      display: flex;
      flex: 1;
      flex-wrap: wrap;
      gap: 0 0.3em;
      align-items: center;
      justify-content: space-between;
    }
    .brief small {
      font-size: 0.9em;
    }
    .bag,
    .deck {
      --token: 1.5em;
    }
  }
</style>
