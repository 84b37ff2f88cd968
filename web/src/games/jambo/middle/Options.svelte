<!-- The two things that a card lets a player choose between, each with its picture. -->
<script lang="ts">
  import { t } from "../../../text/wording";
  import { art } from "../../../theme/art";
  import { getScene } from "../scene";
  import { getSelection } from "../selection.svelte";

  /** Each option's picture, and the card's amount that says how many of it to show. */
  const PICTURES: Record<string, Record<string, [string, string]>> = {
    "tribal-elder": { draw: ["back", "draw"], discard: ["back", "discard"] },
    carrier: { wares: ["wares/fruit", "wares"], cards: ["back", "cards"] },
    cheetah: { pay: ["gold", "gold"], cards: ["back", "cards"] },
  };

  let { card }: { card: string } = $props();
  const scene = getScene();
  const selection = getSelection();
</script>

<div class="options">
  {#each Object.entries(PICTURES[card]) as [option, [shown, unit]] (option)}
    {const pictures = $derived(Array<string>(scene.guide.figures[`${card}-${unit}`]).fill(shown))}
    {const move = $derived(`choose ${option}`)}
    {const lit = $derived(selection.allows(move))}
    <button
      type="button"
      class={{ lit }}
      data-option={option}
      data-pickable={lit || undefined}
      data-suggested={selection.suggests(move) || undefined}
      disabled={!lit}
      onclick={() => scene.play(move)}
    >
      <span class="pictures">
        {#each pictures as picture, place (place)}
          <img
            class={{ back: picture === "back" }}
            src={art(`jambo/${picture}`)}
            alt=""
            style:rotate="{(place - (pictures.length - 1) / 2) * 9}deg"
          />
        {/each}
      </span>
      <strong>{t(`page-jambo-option-${card}-${option}`)}</strong>
      {#if !scene.view.legal_moves.includes(move)}<small>
          {t(`page-jambo-option-${card}-${option}-refused`)}
        </small>{/if}
    </button>
  {/each}
</div>

<style>
  .options {
    display: flex;
    flex: 1;
    gap: 0.9em;
    align-items: center;
    justify-content: center;
    min-width: 0;
  }
  button {
    display: grid;
    flex: 0 1 11em;
    gap: 0.3em;
    place-content: center;
    height: min(100cqh, 9em);
    padding: 0.3em;
    border-radius: var(--radius-2);
    background: #d5cdbb;
    color: var(--ink);
    line-height: 1.15;
  }
  .lit {
    background: var(--cream);
    box-shadow: var(--lit-ring);
  }
  .lit:hover {
    background: #fff;
  }
  button:disabled img {
    filter: grayscale(1);
  }
  .pictures {
    display: flex;
    justify-content: center;
    margin-bottom: 0.2em;
  }
  img {
    height: min(3.4em, 34cqh);
    margin-inline: -0.3em;
  }
  .back {
    margin-inline: -0.5em;
    border: 1.5px solid #fff;
    border-radius: 3px;
    transform-origin: bottom;
  }
  strong {
    font-size: 0.9em;
  }
</style>
