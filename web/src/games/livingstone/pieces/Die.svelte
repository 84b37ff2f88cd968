<!-- A die's face, as large as `--die`. -->
<script lang="ts" module>
  /** The places of each face's pips, on a grid of three by three. */
  const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
</script>

<script lang="ts">
  let { face }: { face: number } = $props();
</script>

<svg viewBox="0 0 48 48" aria-hidden="true">
  <rect class="edge" x="1" y="1" width="46" height="46" rx="10" />
  <rect class="face" x="2" y="2" width="44" height="40.5" rx="9" />
  {#each PIPS[face - 1] as place (place)}
    <circle cx={13 + 11 * (place % 3)} cy={12 + 10.5 * Math.floor(place / 3)} r={face === 1 ? 6 : 4.2} />
  {/each}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--die, 1.5em);
    height: var(--die, 1.5em);
    fill: var(--ink);
  }
  .edge {
    fill: var(--sand);
    stroke: var(--ink);
    stroke-width: 2;
  }
  .face {
    fill: #fef9ee;
  }
</style>
