<!-- My cards, with copies stacked. Those that I can use now are lit. -->
<script lang="ts">
  import { flip } from "svelte/animate";
  import { cardName, t } from "../../../text/wording";
  import { stacked } from "../counting";
  import { arrive } from "../motion";
  import Card from "../pieces/Card.svelte";
  import { getScene } from "../scene.svelte";

  let { cards }: { cards: string[] } = $props();
  const scene = getScene();
  const stacks = $derived(stacked(cards));
  const shown = $derived(scene.step?.kind === "card" ? scene.step.card : null);

  /** A way to pitch with the picked die that spends the card: in the die's own row, if there is one. */
  function pitchSpending(card: string) {
    return scene.pitches.find(({ spends }) => spends.includes(card));
  }

  function touch(card: string) {
    const pitch = pitchSpending(card);
    if (pitch) scene.open({ kind: "pitch", row: pitch.row });
    else scene.open(shown === card ? null : { kind: "card", card });
  }
</script>

<div class={["hand", { crowded: stacks.length > 5 }]} role="group" aria-label={t("page-livingstone-hand")}>
  {#each stacks as { card, count } (card)}
    <button
      class={{ lit: scene.can(`play ${card}`) || pitchSpending(card), chosen: shown === card }}
      aria-label={count > 1
        ? t("page-livingstone-card-copies", { card, count })
        : cardName("livingstone", card)}
      data-suggested={scene.mark(`play ${card}`)}
      aria-expanded={shown === card}
      title={t(`livingstone-effect-${card}`)}
      onclick={() => touch(card)}
      in:arrive={{ from: "deck", duration: scene.motion }}
      animate:flip={{ duration: scene.motion }}
    >
      <Card {card} {count} />
    </button>
  {:else}
    <p>{t("page-livingstone-no-cards")}</p>
  {/each}
</div>

<style>
  .hand {
    display: flex;
    gap: 0.4em;
    height: 100%;
  }
  .crowded {
    display: grid;
    grid-template: 1fr 1fr / repeat(5, minmax(0, 1fr));
    gap: 0.35em 0.4em;
  }
  button {
    position: relative;
    flex: 0 1 5.2em;
    min-width: 0;
    border-radius: var(--radius-1);
    box-shadow: var(--shadow-1);
    transition: translate var(--quick);
  }
  .lit {
    box-shadow: var(--lit-ring);
  }
  .chosen {
    box-shadow: var(--chosen-ring);
    translate: 0 -0.25em;
  }
  p {
    display: grid;
    flex: 1;
    place-content: center;
    border: 1.5px dashed var(--line);
    border-radius: var(--radius-2);
    color: var(--muted);
    font-size: 0.85em;
  }
  @container stage (width < 640px) or (height < 520px) or (orientation: portrait) {
    .hand {
      height: calc(2.4em + 1.6 * var(--slack));
    }
    .crowded {
      height: calc(4.6em + 0.8 * var(--slack));
    }
    button {
      flex-basis: 5.4em;
    }
  }
  @media (hover: hover) {
    button:hover {
      translate: 0 -0.25em;
    }
  }
</style>
