<!-- Shows a card of mine, with the button that plays it or the reason why I cannot. -->
<script lang="ts">
  import Button from "../../../controls/Button.svelte";
  import { cardName, t } from "../../../text/wording";
  import { art } from "../../../theme/art";
  import { getScene } from "../scene.svelte";
  import StepPanel from "./StepPanel.svelte";

  let { card }: { card: string } = $props();
  const scene = getScene();
  const move = $derived(`play ${card}`);
  const name = $derived(cardName("livingstone", card));
  const label = $derived.by(() => {
    const gains = scene.guide.card_gains[card];
    if (gains?.coins)
      return t(gains.points ? "page-livingstone-play-both" : "page-livingstone-play-coins", gains);
    return gains?.points ? t("page-livingstone-play-points", gains) : t("page-livingstone-play", { card });
  });
</script>

{#key card}
  <StepPanel label={name}>
    <div class="card">
      <img src={art(`livingstone/cards/${card}`)} alt="" />
      <div>
        <b>{name}</b>
        <p>{t(`livingstone-effect-${card}`)}</p>
        {#if !scene.can(move)}<p class="refusal">{scene.whyNot(move)}</p>{/if}
      </div>
    </div>
    {#snippet commit()}
      {#if scene.can(move)}<Button
          kind="primary"
          data-suggested={scene.mark(move)}
          onclick={() => scene.send(move)}
        >
          {label}
        </Button>{/if}
    {/snippet}
  </StepPanel>
{/key}

<style>
  .card {
    display: flex;
    gap: 0.7em;
    align-items: center;
  }
  img {
    width: 8em;
    border: 1.5px solid var(--ink);
    border-radius: var(--radius-1);
  }
  b {
    font: 700 1.15em / 1.2 var(--font-display);
  }
  p {
    font-size: 0.88em;
    line-height: 1.25;
  }
  .refusal {
    margin-top: 0.2em;
    color: var(--bad);
  }
  @container stage (width < 640px) or (height < 520px) or (orientation: portrait) {
    img {
      width: 6em;
    }
  }
</style>
