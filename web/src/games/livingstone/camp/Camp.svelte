<!-- What is mine: purse, chest, gems and cards. -->
<script lang="ts">
  import { t } from "../../../text/wording";
  import Amount from "../pieces/Amount.svelte";
  import type { Player } from "../types";
  import Chest from "./Chest.svelte";
  import Gems from "./Gems.svelte";
  import Hand from "./Hand.svelte";

  let { me }: { me: Player } = $props();
  const coins = $derived(me.coins ?? 0);
</script>

<section class="camp" aria-label={t("page-livingstone-camp")}>
  <div class="purse">
    <Amount token="purse" value={coins} label={t("page-livingstone-purse-holds", { count: coins })} floats />
    <small aria-hidden="true">{t("page-livingstone-purse")}</small>
  </div>
  <Chest donated={me.donated ?? 0} />
  <Gems gems={me.gems} />
  <div class="hand"><Hand cards={me.hand ?? []} /></div>
</section>

<style>
  .camp {
    display: grid;
    grid-template: 5.2em / auto auto auto minmax(0, 1fr);
    gap: 0.7em;
    padding: 0.55em 0.7em;
    border-radius: var(--radius-3);
    background: var(--sunken);
  }
  .purse {
    --token: 1.7em;
    display: grid;
    place-content: center;
    min-width: 3.3em;
    font-size: 1.5em;
    text-align: center;
  }
  small {
    color: var(--muted);
    font-size: 0.55em;
  }
  @container stage (width < 640px) or (height < 520px) or (orientation: portrait) {
    .camp {
      grid-template: minmax(calc(2.2em + 0.5 * var(--slack)), auto) auto / auto minmax(0, auto) minmax(
          7.5em,
          1fr
        );
      gap: 0.4em;
      padding: 0.3em;
      border-radius: var(--radius-2);
    }
    .purse {
      --token: 1.45em;
      min-width: 2.8em;
      font-size: 1.3em;
    }
    small {
      display: none;
    }
    .hand {
      grid-column: 1 / -1;
    }
  }
  @container dock (width < 300px) {
    .purse {
      --token: 1.1em;
      min-width: 0;
      font-size: 1.1em;
    }
  }
</style>
