<!-- The sky over the board, with the rows' headings and how far the boat has come. -->
<script lang="ts">
  import { t } from "../../../text/wording";
  import { getScene } from "../scene.svelte";

  let { boat }: { boat: number } = $props();
  const scene = getScene();
  const last = $derived(!scene.view.result && scene.guide.last_round && boat === scene.view.boat);
  const progress = $derived.by(() => {
    if (scene.view.result) return t("page-livingstone-progress-over");
    if (last) return t("page-livingstone-progress-last");
    const id = scene.view.boat_stays ? "page-livingstone-progress-stays" : "page-livingstone-progress";
    return t(id, { column: boat, columns: scene.guide.tent_prices.length });
  });
</script>

{#snippet acacia(x: number, y: number, size: number)}
  <path
    class="tree"
    transform="translate({x} {y}) scale({size})"
    d="M-1 0v-7l-7-7h2l6 5 5-5h2l-6 7v7zM-17-13q3-5 10-5 7-4 14 0 8 0 10 5z"
  />
{/snippet}

<div class="horizon">
  <svg viewBox="0 0 860 48" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
    <circle class="sun" cx="640" cy="27" r="17" />
    <path class="far" d="M0 48V36q70-10 130-5l62-19h26l70 22q120-8 220 0t170-4 182 4v14z" />
    <path class="near" d="M0 49v-7q110-9 220-1t230 0 210 0 200-1v9z" />
    {@render acacia(112, 42, 1.1)}
    {@render acacia(290, 46, 1.35)}
    {@render acacia(322, 46, 0.8)}
    {@render acacia(572, 41, 0.9)}
    {@render acacia(690, 45, 1.5)}
  </svg>
  <span class="heading" aria-hidden="true">{t("page-livingstone-points-heading")}</span>
  <p class={["progress", { last }]}>{progress}</p>
  <span class="heading long" aria-hidden="true">{t("page-livingstone-bonus-heading")}</span>
  <span class="heading short" aria-hidden="true">{t("page-livingstone-bonus-heading-short")}</span>
</div>

<style>
  .horizon {
    position: relative;
    display: grid;
    flex: none;
    grid-template-columns: var(--tail) 1fr var(--tail);
    align-items: center;
    height: 3em;
    overflow: hidden;
    border-radius: var(--radius-3) var(--radius-3) 0 0;
    background: light-dark(var(--mist), #1c2547);
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  .sun {
    fill: light-dark(var(--gold), var(--cream));
  }
  .far {
    fill: light-dark(#9cc7b8, #2c3a63);
  }
  .near {
    fill: light-dark(#f0d9a6, #54452e);
  }
  .tree {
    fill: light-dark(var(--forest), #10201c);
  }
  .heading {
    position: relative;
    align-self: end;
    width: var(--tail);
    font-size: 0.78em;
    font-weight: 700;
    justify-self: center;
    text-align: center;
    white-space: nowrap;
  }
  .heading:first-of-type {
    width: auto;
    margin-left: 1em;
    justify-self: start;
  }
  .short {
    display: none;
  }
  .progress {
    position: relative;
    padding: 0.15em 0.9em;
    border-radius: 1em;
    background: var(--surface);
    font: 700 0.95em / 1.3 var(--font-display);
    justify-self: center;
  }
  .last {
    background: var(--red);
    color: var(--cream);
  }
  @container stage (width < 640px) or (height < 520px) or (orientation: portrait) {
    .horizon {
      grid-template-columns: auto 1fr auto;
      height: auto;
      min-height: calc(1.35em + 0.3 * var(--slack));
    }
    .heading,
    .heading:first-of-type {
      width: auto;
      margin-inline: 0.6em;
    }
    .progress {
      padding: 0.05em 0.6em;
      font-size: 0.85em;
      line-height: 1.15;
      text-align: center;
    }
    .tree,
    .long {
      display: none;
    }
    .short {
      display: block;
    }
  }
</style>
