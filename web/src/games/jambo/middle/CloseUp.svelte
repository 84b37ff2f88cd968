<!-- One card held up to be read, with its name and effect beside it. -->
<script lang="ts">
  import { hasMessage, t } from "../../../text/wording";
  import CardFace from "../cards/CardFace.svelte";
  import { effectOf, nameOf, type CardFacts } from "../cards/words";

  interface Props {
    card: string;
    facts: CardFacts;
    /** Who played it, if not the viewer. */
    by?: string;
    /** Whether the viewer is that player's rival, and no spectator. */
    opposed?: boolean;
  }

  let { card, facts, by, opposed = false }: Props = $props();
  const against = $derived(`page-jambo-against-${card}`);
</script>

<figure>
  <div class="card"><CardFace {card} {facts} /></div>
  <figcaption>
    <small class={{ by }}>
      {by ? t("page-jambo-played-by", { name: by }) : t(`jambo-family-${facts.families[card]}`)}
    </small>
    <strong>{nameOf(card).replaceAll("+", "+\u200b")}</strong>
    <p>{by && opposed && hasMessage(against) ? t(against) : effectOf(card, facts)}</p>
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
    overflow-wrap: anywhere;
    text-transform: uppercase;
  }
  strong {
    font: 700 1.45em / 1.1 var(--font-display);
  }
  p {
    line-height: 1.3;
  }
  @container stage (width < 820px) or (height < 460px) {
    figure {
      gap: 0.9em;
    }
    small:not(.by) {
      display: none;
    }
    strong {
      font-size: 1.1em;
    }
    figcaption {
      flex-basis: 22em;
      gap: 0.1em;
    }
    p {
      font-size: 0.9em;
      line-height: 1.15;
    }
  }
</style>
