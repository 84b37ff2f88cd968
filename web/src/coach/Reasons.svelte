<!-- The facts that speak for a move. -->
<script lang="ts">
  import type { Reason } from "../api/schema";
  import { t } from "../text/wording";

  let { reasons }: { reasons: Reason[] } = $props();
</script>

{#if reasons.length}<p>{reasons.map(({ code, values }) => t(code, values)).join(" ")}</p>{/if}

<style>
  p {
    line-height: 1.35;
    overflow-wrap: anywhere;
  }
</style>
