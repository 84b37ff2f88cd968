<!-- A picture with a figure. A change in the figure floats up from it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../../../text/wording";
  import { getScene } from "../scene.svelte";
  import Token from "./Token.svelte";

  interface Props {
    token: string;
    value: number | string;
    /** The whole meaning, for a tooltip and a screen reader. */
    label: string;
    floats?: boolean;
    place?: string;
  }

  let { token, value, label, floats = false, place }: Props = $props();
  const scene = getScene();
  let change: { by: number } | null = $state.raw(null);
  let before = untrack(() => value);

  $effect(() => {
    const by = Number(value) - Number(before);
    before = value;
    if (by && floats && untrack(() => scene.motion)) change = { by };
  });
</script>

<span class="amount" role="img" aria-label={label} title={label}>
  <Token name={token} {place} />
  <b>{value}</b>
  {#key change}
    {#if change}
      <span class={["change", { loss: change.by < 0 }]} onanimationend={() => (change = null)}>
        {t(change.by < 0 ? "page-livingstone-loss" : "page-livingstone-gain", {
          points: Math.abs(change.by),
        })}
      </span>
    {/if}
  {/key}
</span>

<style>
  .amount {
    position: relative;
    display: inline-flex;
    gap: 0.18em;
    align-items: center;
    font-variant-numeric: tabular-nums;
    line-height: 1;
    white-space: nowrap;
  }
  .change {
    position: absolute;
    right: -0.3em;
    bottom: 75%;
    z-index: 4;
    padding: 0.15em 0.35em;
    border-radius: 1em;
    background: var(--forest);
    color: var(--cream);
    font: 700 var(--text-s) / 1 var(--font);
    pointer-events: none;
    animation: float calc(var(--pace) * 2.4) var(--ease) both;
  }
  .loss {
    background: var(--red);
  }
  @keyframes float {
    75% {
      opacity: 1;
    }
    to {
      opacity: 0;
      translate: 0 -0.7em;
    }
  }
</style>
