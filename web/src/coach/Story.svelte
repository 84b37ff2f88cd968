<!-- What decided the game for one seat, how well it played, and how lucky it was. -->
<script lang="ts">
  import type { Verdict } from "../api/schema";
  import { t } from "../text/wording";
  import { percent, signed } from "./figures";

  let { verdict }: { verdict: Verdict } = $props();
</script>

{#if verdict.story.length}
  <h3>{t("page-coach-story")}</h3>
  <p>{verdict.story.map(({ code, values }) => t(code, values)).join(" ")}</p>
{/if}
<dl>
  {#if verdict.accuracy !== null}
    <dt>{t("review-accuracy")} <b>{percent(verdict.accuracy)}</b></dt>
    <dd class="note">{t("review-accuracy-about")}</dd>
  {/if}
  <dt>{t("review-luck")} <b>{signed(verdict.draw_luck)}</b></dt>
  <dd class="note">{t("review-luck-about")}</dd>
</dl>

<style>
  h3 {
    font-size: var(--text-m);
  }
  dt {
    display: flex;
    justify-content: space-between;
    margin-top: 6px;
    font-variant-numeric: tabular-nums;
  }
  .note {
    font-size: var(--text-xs);
  }
</style>
