<!-- A seat's private standing orders at a slow table. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Orders } from "../api/schema";
  import { reported } from "../controls/toasts.svelte";
  import Button from "../controls/Button.svelte";
  import Callout from "../controls/Callout.svelte";
  import Choice from "../controls/Choice.svelte";
  import Dialog from "../controls/Dialog.svelte";
  import { fullRules } from "../rules/presets";
  import type { TableClient } from "../table/client.svelte";
  import { cardName, t } from "../text/wording";
  import { manifestOf } from "../games/registry";
  import { art } from "../theme/art";

  let { client, orders, onclose }: { client: TableClient; orders: Orders; onclose: () => void } = $props();

  const MOST_PICTURES = 3;
  const given = untrack(() => orders);
  const { game, view } = untrack(() => client.table);
  let wareCards = $state<string[]>([]);
  let guard = $state(given.guard);
  let rain = $state(given.rain_maker === null ? "ask" : given.rain_maker.length ? "chosen" : "never");
  let cards = $state(given.rain_maker ?? []);
  let bidding = $state(given.bid_up_to === null ? "ask" : "limit");
  let cheetah = $state(given.cheetah ?? "ask");
  let limit = $state(given.bid_up_to ?? 4);

  reported(fullRules(game, view.rules)).then((rules) => {
    wareCards = Object.keys(rules?.prices ?? {});
    if (wareCards.length && cards.length === wareCards.length) rain = "always";
  });

  async function save(event: SubmitEvent) {
    event.preventDefault();
    const body: Orders = {
      guard,
      cheetah,
      rain_maker: { ask: null, never: [], always: wareCards, chosen: cards }[rain] ?? null,
      bid_up_to: bidding === "ask" ? null : limit,
    };
    if (await client.change("PUT", `/seats/${client.table.seat}/orders`, body)) onclose();
  }
</script>

<Dialog title={t("page-orders")} {onclose}>
  <form id="orders" class="stack" onsubmit={save}>
    <p class="note">{t("page-orders-about")}</p>
    <Choice
      legend={t("page-orders-guard")}
      options={["always", "never", "ask"] as const}
      label={(order) => t(`page-order-${order}`)}
      bind:value={guard}
    />
    <Choice
      legend={t("page-orders-rain-maker")}
      options={["always", "chosen", "never", "ask"]}
      label={(order) => t(`page-order-${order}`)}
      bind:value={rain}
    />
    {#if rain === "chosen"}
      <div class="lots" role="group" aria-label={t("page-orders-rain-maker")}>
        {#each wareCards as card (card)}
          {const pictures = $derived(manifestOf(game).picturesOfValue("prices", card))}
          <label class={{ chosen: cards.includes(card) }} title={cardName(game, card)}>
            <input type="checkbox" aria-label={cardName(game, card)} value={card} bind:group={cards} />
            {#if pictures.length <= MOST_PICTURES}
              {#each pictures as picture, index (index)}<img src={art(picture)} alt="" />{/each}
            {:else}
              {cardName(game, card)}
            {/if}
          </label>
        {/each}
      </div>
    {/if}
    <Choice
      legend={t("page-orders-cheetah")}
      options={["pay", "cards", "ask"] as const}
      label={(order) => t(`page-order-${order}`)}
      bind:value={cheetah}
    />
    <Choice
      legend={t("page-orders-bidding")}
      options={["limit", "ask"]}
      label={(order) => t(`page-order-${order}`)}
      bind:value={bidding}
    />
    {#if bidding === "limit"}
      <label class="limit">
        {t("page-orders-limit")}
        <input type="number" inputmode="numeric" required min="0" max="999" bind:value={limit} />
      </label>
    {/if}
    {#if guard === "ask" || rain === "ask"}<Callout icon="warning">{t("page-orders-warning")}</Callout>{/if}
  </form>
  {#snippet actions()}
    <Button kind="primary" type="submit" form="orders">{t("page-orders-save")}</Button>
  {/snippet}
</Dialog>

<style>
  .lots {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(100px, 1fr));
    gap: 6px;
  }
  .lots label {
    display: flex;
    align-items: center;
    min-height: 40px;
    padding-inline: 2px;
    border: 1px solid var(--line);
    border-radius: var(--radius-1);
    background: var(--raised);
    font-size: var(--text-s);
  }
  .lots .chosen {
    border-color: var(--chosen);
    background: var(--chosen-wash);
  }
  img {
    width: 24px;
  }
  .limit {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    justify-content: space-between;
    font-size: var(--text-s);
  }
  .limit input {
    width: 88px;
  }
</style>
