<!-- A study's moves, a turn to a row, with each variation indented below the move that it stands in for. -->
<script lang="ts">
  import { tick } from "svelte";
  import type { Board } from "./board.svelte";
  import type { Stop } from "./tree";
  import { chanceText, moveText } from "./words";

  const DEEPEST_INDENT = 5;

  /** `onagain` is called when the move that is shown is chosen once more. */
  let { board, onagain }: { board: Board; onagain?: () => void } = $props();

  const rows = $derived(board.tree.rows());
  const current = $derived(board.at.node.id);

  function keepInSight(list: HTMLElement) {
    void [current, rows];
    // Not `scrollIntoView`, which on a short screen would also scroll the analysis away.
    void tick().then(() => {
      const [box, shown] = [list.parentElement, list.querySelector<HTMLElement>("[aria-current]")];
      if (!box || !shown) return;
      const depth = (shown.offsetTop - box.scrollTop) / box.clientHeight;
      if (depth < 0.05 || depth > 0.75) box.scrollTop = shown.offsetTop - box.clientHeight / 3;
    });
  }
</script>

{#snippet move(stop: Stop)}
  {const here = $derived(stop.node.id === current)}
  <button
    data-node={stop.node.id}
    aria-current={here ? "step" : undefined}
    tabindex={here ? 0 : -1}
    onclick={() => (here ? onagain?.() : board.goTo(stop))}
  >
    {moveText(stop.node)}
    {#if stop.node.chance.length}<span class="chance">
        {chanceText(board.study.game, stop.node.chance)}
      </span>{/if}
  </button>
{/snippet}

{#snippet comment({ node }: Stop)}
  {#if node.comment}<p class="comment">{node.comment}</p>{/if}
{/snippet}

<ol {@attach keepInSight}>
  <li>{@render move(board.tree.start)}{@render comment(board.tree.start)}</li>
  {#each rows as { stops, depth, opensVariation } (stops[0].node.id)}
    {const seat = $derived(stops[0].node.seat!)}
    <li class={{ variation: depth, opensVariation }} style:--depth={Math.min(depth, DEEPEST_INDENT)}>
      <span class="who" style:--player="var(--player-{seat})">{board.names[seat]}</span>
      {#each stops as stop (stop.node.id)}{@render move(stop)}{/each}
      {@render comment(stops.at(-1)!)}
    </li>
  {/each}
</ol>

<style>
  ol {
    font-size: var(--text-s);
  }
  li {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    align-items: center;
    padding-block: 3px;
  }
  .variation {
    margin-left: calc(12px * var(--depth) - 8px);
    padding-left: var(--space-2);
    border-left: 2px solid var(--line-strong);
    background: var(--page);
    font-size: 0.8125rem;
  }
  .opensVariation {
    margin-top: var(--space-1);
    border-top-left-radius: var(--radius-1);
  }
  .who {
    margin-right: 3px;
    color: var(--muted);
    font-size: var(--text-xs);
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  .who::before {
    display: inline-block;
    width: 9px;
    height: 9px;
    margin-right: 4px;
    border: 1px solid var(--line-strong);
    border-radius: 50%;
    background: var(--player);
    content: "";
  }
  button {
    min-height: 26px;
    padding: 1px 7px;
    border: 1px solid var(--line);
    border-radius: var(--radius-1);
    background: var(--raised);
    line-height: 1.2;
    overflow-wrap: anywhere;
    text-align: start;
  }
  @media (pointer: coarse) {
    button {
      min-height: 32px;
    }
  }
  @media (hover: hover) {
    button:hover {
      border-color: var(--chosen);
    }
  }
  [aria-current] {
    border-color: var(--chosen);
    background: var(--chosen-wash);
    box-shadow: 0 0 0 1.5px var(--chosen);
  }
  .chance {
    color: var(--accent-text);
    font-size: var(--text-xs);
  }
  .comment {
    width: 100%;
    padding-block: 2px;
    color: var(--good);
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
</style>
