<!-- The coach's best moves. The first is lit on the table. -->
<script lang="ts">
  import type { Hint } from "../api/schema";
  import Button from "../controls/Button.svelte";
  import { t } from "../text/wording";
  import AdviceLine from "./AdviceLine.svelte";
  import type { Following } from "./following.svelte";

  let { following, hint }: { following: Following; hint: Hint } = $props();
</script>

<header>
  <h2>{t("page-coach-best-moves")}</h2>
  <Button
    kind="quiet"
    size="small"
    icon="close"
    label={t("page-dismiss")}
    onclick={() => (following.hint = null)}
  />
</header>
{#each hint.moves as advice (advice.move)}<AdviceLine {advice} />{/each}
{#if following.latest.view?.rules !== "standard"}<p class="note">{t("coach-changed-values")}</p>{/if}

<style>
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
</style>
