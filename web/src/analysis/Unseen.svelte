<!-- What the chosen seat can know: the odds of what comes next, and the cards that it has not seen. -->
<script lang="ts">
  import { percent } from "../coach/figures";
  import type { GameModule } from "../table/contract";
  import { cardName, joined, t } from "../text/wording";
  import type { Board } from "./board.svelte";

  let { board, module }: { board: Board; module: GameModule } = $props();

  const game = $derived(board.study.game);
  const place = $derived(board.shown?.place);
  const listed = (cards: string[]) => joined(cards.map((card) => cardName(game, card)));
</script>

{#if place}
  {const { seat, unseen, foreseen, odds } = $derived(place.knowledge)}
  {const name = $derived(board.names[seat ?? (place.view.seat as number)])}
  {const count = $derived(Object.values(unseen).reduce((sum, copies) => sum + copies, 0))}
  <div class="unseen">
    <dl>
      {#each odds as { code, chance } (code)}
        <div>
          <dt>{t(code, { name })}</dt>
          <dd><b>{percent(chance)}</b></dd>
        </div>
      {/each}
      {#if foreseen.length}
        <div>
          <dt>{t("page-analysis-top")}</dt>
          <dd>{listed(foreseen)}</dd>
        </div>
      {/if}
      {#if seat === null}
        {#each place.position.players as { hand: string[] }[] as { hand }, owner (owner)}
          <div>
            <dt>{t("page-analysis-hand", { name: board.names[owner] })}</dt>
            <dd>{listed(hand)}</dd>
          </div>
        {/each}
      {/if}
    </dl>
    <h3>{t(seat === null ? "page-analysis-unseen-deck" : "page-analysis-unseen-by", { name, count })}</h3>
    <ul>
      {#each Object.entries(unseen) as [card, copies] (card)}
        <li title={cardName(game, card)}>
          <div aria-hidden="true"><module.CardPortrait {card} guide={place.guide} /></div>
          <span class="visually-hidden">{cardName(game, card)}</span>
          <small>× {copies}</small>
        </li>
      {/each}
    </ul>
  </div>
{/if}

<style>
  .unseen {
    font-size: var(--text-s);
  }
  dl div {
    display: flex;
    gap: var(--space-3);
    justify-content: space-between;
    padding-block: 3px;
    border-bottom: 1px solid var(--line);
  }
  dt {
    flex: 1 0 35%;
  }
  dd {
    text-align: end;
  }
  h3 {
    margin-block: var(--space-3) var(--space-2);
    font-size: var(--text-s);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(62px, 1fr));
    gap: 6px;
    isolation: isolate;
  }
  li {
    position: relative;
    text-align: center;
  }
  small {
    color: var(--muted);
    font-size: var(--text-xs);
  }
</style>
