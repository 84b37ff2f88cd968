<!-- A card's face: its picture and name. It fills the box that it is given. -->
<script lang="ts">
  import { cardName, longestWord, t } from "../../../text/wording";
  import { art } from "../../../theme/art";

  let { card, count = 1 }: { card: string; count?: number } = $props();
  const name = $derived(cardName("livingstone", card));
</script>

<span class="card">
  <img src={art(`livingstone/cards/${card}`)} alt="" draggable="false" />
  <span class="name" style:--letters={longestWord(name)}>{name}</span>
  {#if count > 1}<span class="count">{t("page-livingstone-copies", { count })}</span>{/if}
</span>

<style>
  .card {
    position: relative;
    display: flex;
    flex-direction: column;
    width: 100%;
    height: 100%;
    container: card / size;
    overflow: hidden;
    border: 1.5px solid var(--ink);
    border-radius: var(--radius-1);
    background: var(--cream);
    color: var(--ink);
  }
  img {
    flex: 1;
    width: 100%;
    min-height: 0;
    object-fit: cover;
  }
  .name {
    padding: min(0.2em, 3cqh) 0;
    font: 700 min(clamp(9px, 14cqw, 15px), 160cqw / var(--letters)) / 1.05 var(--font);
    text-align: center;
  }
  .count {
    position: absolute;
    top: 0;
    right: 0;
    padding: 2px 4px;
    border-bottom-left-radius: var(--radius-1);
    background: var(--ink);
    color: var(--cream);
    font: 700 var(--text-xs) / 1 var(--font);
  }
  /* With no room for the picture, the count goes below the name. */
  @container card (height < 40px) {
    .name {
      margin-block: auto;
      font-size: min(9.5px, 160cqw / var(--letters));
      line-height: 1;
    }
    .name:not(:last-child) {
      padding: 0;
      font-size: min(9.5px, 160cqw / var(--letters), 50cqh - 4px);
    }
    img {
      display: none;
    }
    .count {
      position: static;
      padding: 0;
      border-radius: 0;
      font-size: 8px;
      text-align: center;
    }
  }
  @container card (width < 36px) {
    .name {
      display: none;
    }
  }
</style>
