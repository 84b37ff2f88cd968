<!-- A card's face, or its back. It fills its box, and shows less as that gets smaller. -->
<script lang="ts">
  import { longestWord, t } from "../../../text/wording";
  import { art } from "../../../theme/art";
  import LotFace from "./LotFace.svelte";
  import { nameOf, type CardFacts } from "./words";

  /** A narrow card crops its picture, and must not lose these heads. */
  const FACING_RIGHT = ["cheetah", "crocodile", "elephant", "hyena"];

  let { card, facts }: { card: string | null; facts: CardFacts } = $props();
  const family = $derived(card === null ? "back" : facts.families[card]);
</script>

<span class="card {family}" aria-hidden="true">
  <span class="face">
    {#if card === null}
      <img src={art("jambo/back")} alt="" draggable="false" />
    {:else if family === "ware"}
      <LotFace {card} {facts} />
    {:else}
      <img
        class={{ facingRight: FACING_RIGHT.includes(card) }}
        src={art(`jambo/cards/${card}`)}
        alt=""
        draggable="false"
      />
      <span class="name" style:--letters={longestWord(nameOf(card))}>{nameOf(card)}</span>
      <span class="effect">{t(`jambo-effect-${card}`)}</span>
    {/if}
  </span>
</span>

<style>
  .card {
    display: block;
    width: 100%;
    height: 100%;
    container: card / size;
    color: var(--ink);
    user-select: none;
  }
  .person {
    --family: #9a3f1c;
  }
  .animal {
    --family: var(--forest);
  }
  .utility {
    --family: var(--indigo);
  }
  .stand {
    --family: var(--plum);
  }
  .face {
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
    border: max(1.5px, 2.4cqw) solid #fffaf0;
    border-radius: 8cqw;
    background: #fffaf0;
    box-shadow:
      0 0 0 1px #2b1b1740,
      0 2px 4px #2b1b1740;
    text-align: center;
  }
  img {
    flex: 1 1 0;
    width: 100%;
    min-height: 0;
    border-radius: 5.5cqw 5.5cqw 0 0;
    object-fit: cover;
  }
  .facingRight {
    object-position: 85%;
  }
  .back img {
    border-radius: 5.5cqw;
  }
  .name {
    display: grid;
    place-content: center;
    min-height: 1.7em;
    padding: 1px 0;
    background: var(--family);
    color: var(--cream);
    font-size: min(clamp(9.5px, 15cqw, 13px), 175cqw / var(--letters));
    font-weight: 700;
    line-height: 1;
  }
  .effect {
    display: none;
  }
  @container card (width < 48px) {
    .name {
      display: none;
    }
    img {
      border-radius: 5.5cqw;
    }
  }
  @container card (width >= 104px) {
    .name {
      min-height: 1.65em;
      font-size: 9.6cqw;
    }
    .effect {
      display: var(--effect, grid);
      place-content: center;
      min-height: 36cqh;
      padding: 2cqw 1cqw 1cqw;
      font-size: 9cqw;
      line-height: 1.15;
    }
  }
</style>
