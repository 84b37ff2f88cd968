<!-- Picks a card that the standard box lacks. -->
<script lang="ts">
  import { cardName, t } from "../text/wording";

  let { game, cards, onadd }: { game: string; cards: string[]; onadd: (card: string) => void } = $props();

  function pick({ currentTarget: list }: { currentTarget: HTMLSelectElement }) {
    const card = list.value;
    list.value = "";
    if (card) onadd(card);
  }
</script>

<select aria-label={t("page-values-add-card")} onchange={pick}>
  <option value="">{t("page-values-add-card")}</option>
  {#each cards as card (card)}<option value={card}>{cardName(game, card)}</option>{/each}
</select>

<style>
  select {
    margin-top: var(--space-3);
  }
</style>
