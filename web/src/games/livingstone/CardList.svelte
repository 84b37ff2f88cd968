<!-- Every card, with its effect and how many there are. -->
<script lang="ts">
  import { cardName, t } from "../../text/wording";
  import { art } from "../../theme/art";

  let { rules }: { rules: Record<string, unknown> } = $props();
  const counts = $derived(Object.entries((rules.cards ?? {}) as Record<string, number>));
</script>

<ul>
  {#each counts as [card, count] (card)}
    <li>
      <img src={art(`livingstone/cards/${card}`)} alt="" />
      <div>
        <b>{cardName("livingstone", card)}</b>
        <p>{t(`livingstone-effect-${card}`)}</p>
        <small>{t("page-livingstone-in-deck", { count })}</small>
      </div>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 270px), 1fr));
    gap: var(--space-3);
  }
  li {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    padding: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius-2);
    background: var(--raised);
  }
  img {
    width: 96px;
    border: 1.5px solid var(--ink);
    border-radius: var(--radius-1);
  }
  b {
    font-family: var(--font-display);
  }
  p {
    font-size: var(--text-s);
    line-height: 1.25;
  }
  small {
    color: var(--muted);
    font-size: var(--text-xs);
  }
</style>
