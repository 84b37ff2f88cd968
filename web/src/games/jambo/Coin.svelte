<!-- A sum of gold, written on a coin. -->
<script lang="ts">
  let { amount }: { amount: number } = $props();
</script>

<span>{amount}</span>

<style>
  span {
    display: grid;
    place-content: center;
    min-width: 1.7em;
    height: 1.7em;
    padding-inline: 0.2em;
    border: 0.1em solid var(--ink);
    border-radius: 1em;
    background: var(--gold);
    box-shadow: inset 0 0 0 0.1em var(--orange);
    color: var(--ink);
    font-weight: 700;
    line-height: 1;
  }
</style>
