<!-- A gain or a loss, with its sign. -->
<script lang="ts">
  let { by }: { by: number } = $props();
</script>

<span class={{ gain: by > 0, loss: by < 0 }}>{by > 0 ? "+" : by < 0 ? "−" : "±"}{Math.abs(by)}</span>

<style>
  span {
    font-weight: 600;
    white-space: nowrap;
  }
  .gain {
    color: var(--good);
  }
  .loss {
    color: var(--bad);
  }
</style>
