<!-- Picks a card by its picture, or by a few letters and Enter. It needs the messages of the section "editor". -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import type { GameModule } from "../table/contract";
  import { cardName, t } from "../text/wording";
  import { cardsMatching } from "./finding";

  interface Props {
    game: string;
    module: Pick<GameModule, "CardPortrait">;
    guide: unknown;
    /** The cards on offer, in the order to show them. One that is listed twice is shown once. */
    cards: string[];
    /** How many of each are left, if that is to be shown. */
    left?: Record<string, number>;
    onpick: (card: string) => void;
  }

  let { game, module, guide, cards, left, onpick }: Props = $props();
  // On a phone the keyboard would cover the pictures.
  const hasKeys = new MediaQuery("pointer: fine");
  let typed = $state("");
  const found = $derived(cardsMatching(game, [...new Set(cards)], typed));

  function pick(card: string) {
    typed = "";
    onpick(card);
  }

  function pickFirst(event: KeyboardEvent) {
    if (event.key !== "Enter") return;
    event.preventDefault();
    if (typed.trim() && found.length) pick(found[0]);
  }
</script>

<div class="picker">
  <input
    type="text"
    aria-label={t("page-editor-find-card")}
    placeholder={t("page-editor-find-card")}
    maxlength="40"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    enterkeyhint="done"
    data-autofocus={hasKeys.current || undefined}
    bind:value={typed}
    onkeydown={pickFirst}
  />
  <ul>
    {#each found as card, place (card)}
      <li>
        <button
          type="button"
          class={{ first: place === 0 && typed.trim() }}
          data-card={card}
          aria-label={cardName(game, card)}
          title={cardName(game, card)}
          onclick={() => pick(card)}
        >
          <module.CardPortrait {card} {guide} />
        </button>
        {#if left}<small>{t("page-editor-cards-left", { count: left[card] ?? 0 })}</small>{/if}
      </li>
    {/each}
  </ul>
  <p class="note" role="status">{found.length ? "" : t("page-editor-no-such-card")}</p>
</div>

<style>
  input {
    position: sticky;
    top: 0;
    z-index: 2;
    width: 100%;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(clamp(68px, 9vw, 92px), 1fr));
    gap: var(--space-2);
    margin-top: var(--space-3);
    isolation: isolate;
  }
  button {
    display: block;
    width: 100%;
    border-radius: var(--radius-1);
  }
  button:hover,
  .first {
    box-shadow: var(--chosen-ring);
  }
  small {
    display: block;
    color: var(--muted);
    font-size: var(--text-xs);
    text-align: center;
  }
</style>
