<!-- A number between two buttons. -->
<script lang="ts">
  import Button from "../../../controls/Button.svelte";

  interface Props {
    value: number;
    least: number;
    most: number;
    /** The names of the two buttons. */
    fewer: string;
    more: string;
    onchange: (value: number) => void;
  }

  let { value, least, most, fewer, more, onchange }: Props = $props();
  const step = (by: number) => onchange(Math.min(most, Math.max(least, value + by)));
</script>

<div class="stepper" data-repeats>
  <Button size="small" icon="minus" label={fewer} aria-disabled={value <= least} onclick={() => step(-1)} />
  <b aria-live="polite">{value}</b>
  <Button size="small" icon="plus" label={more} aria-disabled={value >= most} onclick={() => step(1)} />
</div>

<style>
  .stepper {
    display: flex;
    align-items: center;
  }
  b {
    min-width: 1.5em;
    font-size: 1.2em;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
</style>
