<!-- Sets a bid among those that are legal, and makes it or passes. -->
<script lang="ts">
  import Button from "../../../controls/Button.svelte";
  import { t } from "../../../text/wording";
  import { singleClick } from "../clicks";
  import { getScene } from "../scene";
  import { getSelection } from "../selection.svelte";

  const scene = getScene();
  const selection = getSelection();
  const bids = $derived(
    selection.legal.filter((move) => move.startsWith("bid ")).map((move) => Number(move.split(" ")[1])),
  );
  const least = $derived(Math.min(...bids));
  const most = $derived(Math.max(...bids));
  const advised = $derived(bids.find((bid) => selection.suggests(`bid ${bid}`)));
  let amount: number | null = $derived(advised ?? least);
  const allowed = $derived(selection.allows(`bid ${amount}`));

  function step(by: number) {
    amount = Math.max(least, Math.min(most, Math.round(amount ?? least) + by));
  }

  function bid() {
    if (allowed) scene.play(`bid ${amount}`);
  }
</script>

{#if bids.length}
  <div class="stepper">
    <Button
      icon="minus"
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
      bind:value={amount}
      onchange={() => step(0)}
      onkeydown={({ key }) => key === "Enter" && bid()}
    />
    <Button
      icon="plus"
      label={t("page-jambo-bid-more")}
      aria-disabled={amount === most}
      onclick={() => step(1)}
    />
  </div>
  <Button
    kind="primary"
    disabled={!allowed}
    data-suggested={selection.suggests(`bid ${amount}`) || undefined}
    onclick={singleClick(bid)}
  >
    {t("page-jambo-bid", { gold: amount ?? least })}
  </Button>
{/if}
<Button
  data-suggested={selection.suggests("pass") || undefined}
  onclick={singleClick(() => scene.play("pass"))}
>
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
