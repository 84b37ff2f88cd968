<!-- The mark on a piece that has been picked, or their number on a pile. -->
<script lang="ts">
  import Icon from "../../controls/Icon.svelte";

  let { count = 1 }: { count?: number } = $props();
</script>

<span aria-hidden="true">
  {#if count > 1}{count}{:else}<Icon name="check" />{/if}
</span>

<style>
  span {
    position: absolute;
    top: -0.45em;
    right: -0.35em;
    z-index: 1;
    display: grid;
    place-content: center;
    width: 1.6em;
    height: 1.6em;
    border-radius: 50%;
    background: var(--teal);
    box-shadow: 0 0 0 2px #fff;
    color: #fff;
    font-size: 0.75em;
    font-weight: 700;
  }
  span :global(svg) {
    stroke-width: 3.5;
  }
</style>
