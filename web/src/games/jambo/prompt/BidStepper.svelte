<!-- Sets a bid among those that are legal, and makes it or passes. -->
<script lang="ts">
  import Button from "../../../controls/Button.svelte";
  import { t } from "../../../text/wording";
  import { digitOf } from "../../typing";
  import { getScene } from "../scene";
  import { getSelection } from "../selection.svelte";

  const scene = getScene();
  const selection = getSelection();
  const { bids, bid: amount } = $derived(selection);
  const least = $derived(bids[0]);
  const most = $derived(bids[bids.length - 1]);
  const allowed = $derived(selection.allows(`bid ${amount}`));
  let field = $state<HTMLInputElement>();

  function step(by: number) {
    selection.bid = Math.max(least, Math.min(most, Math.round(amount ?? least) + by));
  }

  function bid() {
    if (allowed) scene.play(`bid ${amount}`);
  }

  /** A digit goes to the field from anywhere. Focusing it unasked would raise a phone's keyboard. */
  function startTyping(event: KeyboardEvent) {
    if (digitOf(event) !== null) field?.focus();
  }
</script>

<svelte:window onkeydown={startTyping} />

{#if bids.length}
  <div class="stepper">
    <Button
      icon="minus"
      data-repeats
      label={t("page-jambo-bid-less")}
      aria-disabled={amount === least}
      onclick={() => step(-1)}
    />
    <input
      type="number"
      inputmode="numeric"
      min={least}
      max={most}
      aria-label={t("page-jambo-bid-amount")}
      data-bid
      bind:this={field}
      bind:value={selection.bid}
      onfocus={() => field?.select()}
      onchange={() => step(0)}
      onkeydown={({ key }) => key === "Enter" && bid()}
    />
    <Button
      icon="plus"
      data-repeats
      label={t("page-jambo-bid-more")}
      aria-disabled={amount === most}
      onclick={() => step(1)}
    />
  </div>
  <Button
    kind="primary"
    disabled={!allowed}
    data-suggested={selection.suggests(`bid ${amount}`) || undefined}
    onclick={bid}
  >
    {t("page-jambo-bid", { gold: amount ?? least })}
  </Button>
{/if}
<Button data-suggested={selection.suggests("pass") || undefined} onclick={() => scene.play("pass")}>
  {t("page-jambo-pass")}
</Button>

<style>
  .stepper {
    display: flex;
    gap: 2px;
  }
  input[type="number"] {
    width: 2.6em;
    padding: 0;
    font-weight: 700;
    text-align: center;
    appearance: textfield;
  }
  input::-webkit-inner-spin-button {
    appearance: none;
  }
</style>
