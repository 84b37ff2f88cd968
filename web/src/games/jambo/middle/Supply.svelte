<!-- The six piles of wares that nobody owns. -->
<script lang="ts">
  import { t } from "../../../text/wording";
  import { art } from "../../../theme/art";
  import { piece, WARES } from "../pieces";
  import { getScene } from "../scene";
  import { getSelection } from "../selection.svelte";
  import Tick from "../Tick.svelte";

  const scene = getScene();
  const selection = getSelection();
</script>

<div
  class="supply"
  role="group"
  aria-label={t("page-jambo-supply")}
  data-place="supply"
  data-spot="goods-{scene.view.seat}"
>
  {#each WARES as ware (ware)}
    {const count = $derived(scene.view.supply[ware] ?? 0)}
    {const lit = $derived(selection.canPick(piece("supply", ware)))}
    {const picked = $derived(lit ? selection.picked.filter(({ name }) => name === ware).length : 0)}
    {const label = $derived(
      t(picked ? "page-jambo-supply-pile-picked" : "page-jambo-supply-pile", {
        wares: { [ware]: count },
        picked,
      }),
    )}
    <button
      type="button"
      class={{ lit, picked, empty: !count }}
      data-place="supply-{ware}"
      data-piece={ware}
      data-lit={lit || undefined}
      data-pickable={lit || undefined}
      data-suggested={selection.isSuggested(piece("supply", ware)) || undefined}
      disabled={!lit}
      aria-pressed={lit ? picked > 0 : undefined}
      title={label}
      onclick={() => selection.touchPile(ware)}
    >
      <img src={art(`jambo/wares/${ware}`)} alt="" draggable="false" />
      <b aria-hidden="true">{count}</b><span class="visually-hidden">{label}</span>
      {#if picked}<Tick count={picked} />{/if}
    </button>
  {/each}
  <span class="caption" aria-hidden="true">{t("page-jambo-supply")}</span>
</div>

<style>
  .supply {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.5em;
    align-content: center;
  }
  button {
    position: relative;
    display: grid;
    justify-items: center;
    min-width: 0;
    padding: 0.3em 0 0.1em;
    border-radius: var(--radius-2);
    background: var(--surface);
    box-shadow: var(--shadow-1);
  }
  img {
    width: 2.5em;
  }
  b {
    font-size: 0.9em;
    line-height: 1.3;
  }
  .empty img {
    filter: grayscale(1);
    opacity: 0.35;
  }
  .lit {
    background: var(--lit-wash);
    box-shadow: var(--lit-ring);
  }
  .picked {
    background: var(--chosen-wash);
    box-shadow: var(--chosen-ring);
  }
  .caption {
    grid-column: 1 / -1;
    color: var(--muted);
    font-size: 0.8em;
    font-weight: 600;
    text-align: center;
  }
  @container stage (width < 820px) or (height < 460px) {
    .supply {
      grid-template-columns: repeat(6, 1fr);
      gap: 0.35em;
    }
    img {
      width: min(2em, 100%);
    }
    .caption {
      display: none;
    }
  }
</style>
