<!-- Chooses how much to give the Queen. -->
<script lang="ts">
  import Button from "../../controls/Button.svelte";
  import { t } from "../../text/wording";
  import Token from "../pieces/Token.svelte";
  import { sitting } from "../sitting.svelte";
  import Errand from "./Errand.svelte";
  import Stepper from "./Stepper.svelte";

  const table = sitting();
  const purse = $derived(table.me?.coins ?? 0);
  let wanted = $state(1);
  const count = $derived(Math.min(wanted, purse));
</script>

<Errand label={t("page-livingstone-gift")}>
  <div class="amount">
    <Token name="queen" />
    <Stepper
      value={count}
      least={1}
      most={purse}
      fewer={t("page-livingstone-give-fewer")}
      more={t("page-livingstone-give-more")}
      onchange={(value) => (wanted = value)}
    />
    <input
      type="range"
      min="1"
      max={purse}
      aria-label={t("page-livingstone-gift-amount")}
      bind:value={wanted}
    />
    <Button size="small" onclick={() => (wanted = purse)}>{t("page-livingstone-all")}</Button>
  </div>
  <p>{t("page-livingstone-gift-after", { purse: purse - count, chest: (table.me?.donated ?? 0) + count })}</p>
  {#snippet commit()}
    <Button kind="primary" onclick={() => table.send(`donate ${count}`)}>
      {t("page-livingstone-give", { count })}
    </Button>
  {/snippet}
</Errand>

<style>
  .amount {
    --token: 2.6em;
    display: flex;
    gap: 0.6em;
    align-items: center;
  }
  input {
    flex: 1;
    width: 0;
    height: 32px;
  }
  p {
    color: var(--muted);
    font-size: 0.85em;
    text-align: center;
  }
</style>
