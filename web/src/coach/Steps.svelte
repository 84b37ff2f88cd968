<!-- Moves that follow one another. -->
<script lang="ts">
  interface Props {
    label: string;
    /** In words. */
    moves: string[];
    /** The place of the move that is lit on the table. */
    next?: number;
  }

  let { label, moves, next = -1 }: Props = $props();
</script>

<ol aria-label={label}>
  {#each moves as move, place (place)}
    <li class={{ done: place < next }} aria-current={place === next ? "step" : undefined}>
      {move}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: inline;
    counter-reset: step;
  }
  li {
    display: inline-block;
    max-width: 100%;
    margin: 2px 4px 2px 0;
    padding: 1px 7px;
    border: 1px solid var(--line);
    border-radius: var(--radius-1);
    background: var(--raised);
    counter-increment: step;
    overflow-wrap: anywhere;
  }
  li::before {
    margin-right: 5px;
    color: var(--suggested);
    content: counter(step);
    font-weight: 700;
  }
  .done {
    background: none;
    color: var(--muted);
  }
  [aria-current] {
    border-color: var(--suggested);
    box-shadow: 0 0 0 1px var(--suggested);
    font-weight: 600;
  }
</style>
