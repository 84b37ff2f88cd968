<!-- My gems, by kind. Each tap adds one to a sale. -->
<script lang="ts">
  import { t } from "../../../text/wording";
  import { pop } from "../motion";
  import Token from "../pieces/Token.svelte";
  import { getScene } from "../scene.svelte";
  import { GEMS, type Gem, type Stones } from "../types";

  let { gems }: { gems: Stones } = $props();
  const scene = getScene();
  const forSale = $derived(scene.step?.kind === "sale" ? scene.step.gems : {});

  function offer(gem: Gem, held: number) {
    if (!scene.can(`sell ${gem}`)) return scene.refuse(`sell ${gem}`);
    scene.open({ kind: "sale", gems: { ...forSale, [gem]: Math.min(held, (forSale[gem] ?? 0) + 1) } });
  }
</script>

<div class="gems" role="group" aria-label={t("page-livingstone-gems")}>
  {#each GEMS as gem (gem)}
    {const held = $derived(gems[gem] ?? 0)}
    {const price = $derived(scene.guide.gem_prices[gem])}
    <button
      class={{ lit: scene.can(`sell ${gem}`), chosen: forSale[gem] }}
      data-suggested={scene.mark(`sell ${gem}`)}
      disabled={!held}
      onclick={() => offer(gem, held)}
    >
      <span class="visually-hidden">
        {t("page-livingstone-gem-button", { stones: { [gem]: held }, price })}
      </span>
      <Token name="stones/{gem}" />
      {#key held}<b aria-hidden="true" in:pop={{ duration: scene.motion }}>{held}</b>{/key}
      <small aria-hidden="true"><Token name="coin" />{price}</small>
    </button>
  {/each}
</div>

<style>
  .gems {
    display: flex;
    gap: 0.4em;
    justify-content: end;
  }
  button {
    --token: 1.9em;
    position: relative;
    display: grid;
    flex: 0 1 3em;
    place-content: center;
    width: 3em;
    min-width: 0;
    border-radius: var(--radius-2);
    background: var(--surface);
    justify-items: center;
    line-height: 1.2;
  }
  button:disabled {
    background: none;
    box-shadow: inset 0 0 0 1px var(--line);
  }
  button:disabled > :global(*) {
    opacity: 0.45;
  }
  .lit {
    box-shadow: var(--lit-ring);
  }
  .chosen {
    box-shadow: var(--chosen-ring);
  }
  b {
    font-size: 1.15em;
  }
  small {
    --token: 1em;
    display: flex;
    gap: 2px;
    align-items: center;
    color: var(--muted);
    font-size: 0.75em;
  }
  @container stage (width < 640px) or (height < 520px) or (orientation: portrait) {
    button {
      --token: 1.25em;
      flex-basis: 3.4em;
      grid-auto-flow: column;
      align-items: center;
    }
    b {
      font-size: 1em;
    }
    small {
      display: none;
    }
  }
</style>
