<!-- What moved a seat's chance over the game: its own decisions, the others', and luck. -->
<script lang="ts">
  import type { Verdict } from "../api/schema";
  import { t } from "../text/wording";
  import { percent, signed } from "./figures";

  let { verdict }: { verdict: Verdict } = $props();

  const PARTS = ["skill", "rivals", "luck"] as const;
  const widest = $derived(Math.max(0.5, ...PARTS.map((part) => Math.abs(verdict[part]))));
</script>

<h3>{t("page-coach-luck-and-skill")}</h3>
<dl>
  {#each PARTS as part (part)}
    <dt>{t(`page-coach-${part}`)}</dt>
    <dd class={{ lost: verdict[part] < 0 }}>
      <span style:--share={Math.abs(verdict[part]) / widest}></span><b>{signed(verdict[part])}</b>
    </dd>
  {/each}
</dl>
<p class="note">{t("page-coach-sum", { start: percent(verdict.start), end: percent(verdict.end) })}</p>

<style>
  h3 {
    font-size: var(--text-m);
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0 var(--space-3);
    margin-block: 6px;
  }
  dd {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 3em;
    color: var(--good);
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  .lost {
    color: var(--bad);
  }
  span {
    position: relative;
    background: linear-gradient(var(--line-strong) 0 0) center / 1px 100% no-repeat;
  }
  span::before {
    position: absolute;
    inset: 4px auto 4px 50%;
    width: calc(50% * var(--share));
    border-radius: 0 3px 3px 0;
    background: currentColor;
    content: "";
  }
  .lost span::before {
    scale: -1 1;
    transform-origin: left;
  }
  .note {
    font-size: var(--text-xs);
  }
</style>
