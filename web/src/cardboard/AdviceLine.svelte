<!-- A move that the coach has weighed: its chance, what is planned after it, and why. -->
<script lang="ts">
  import type { Advice } from "../api/schema";
  import { percent } from "../coach/figures";
  import { wordsOf } from "../coach/lines";
  import Reasons from "../coach/Reasons.svelte";
  import { t } from "../text/wording";

  let { advice, caption }: { advice: Advice; caption?: string } = $props();
  const [move, ...plan] = $derived(wordsOf(advice));
</script>

<div class="advice">
  <b>{percent(advice.chance)}</b>
  <div>
    <strong>{caption ? `${caption}: ${move}` : move}</strong>
    {#if plan.length}<p>{t("page-coach-then")} {plan.join(", ")}</p>{/if}
    <div class="note"><Reasons reasons={advice.reasons} /></div>
  </div>
</div>

<style>
  .advice {
    display: grid;
    grid-template-columns: 2.75rem minmax(0, 1fr);
    font-size: var(--text-s);
  }
  b {
    color: var(--accent-text);
  }
</style>
