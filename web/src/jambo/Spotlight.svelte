<!-- One card held up to be read, with its name and effect beside it. -->
<script lang="ts">
  import { t } from "../text/wording";
  import CardFace from "./CardFace.svelte";
  import { familyOf } from "./cards";
  import { effectOf, nameOf, type Trade } from "./words";

  let { card, trade }: { card: string; trade: Trade } = $props();
</script>

<figure>
  <div class="card"><CardFace {card} {trade} /></div>
  <figcaption>
    <small>{t(`jambo-family-${familyOf(card)}`)}</small>
    <strong>{nameOf(card).replaceAll("+", "+\u200b")}</strong>
    <p>{effectOf(card, trade)}</p>
  </figcaption>
</figure>

<style>
  figure {
    display: flex;
    flex: 1;
    gap: 1.2em;
    align-items: center;
    justify-content: center;
    min-width: 0;
  }
  .card {
    --effect: none;
    flex: none;
    height: min(100cqh, 15em);
    aspect-ratio: 1 / 1.42;
    rotate: -2deg;
  }
  figcaption {
    display: grid;
    flex: 0 1 18em;
    gap: 0.2em;
  }
  small {
    color: var(--sand);
    font-size: 0.75em;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
  strong {
    font: 700 1.45em / 1.1 var(--font-display);
  }
  p {
    line-height: 1.3;
  }
  @container stage (width < 820px) {
    figure {
      gap: 0.9em;
    }
    small {
      display: none;
    }
    strong {
      font-size: 1.1em;
    }
    p {
      font-size: 0.9em;
    }
  }
</style>
