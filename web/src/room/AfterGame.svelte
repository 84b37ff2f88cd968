<!-- What can follow a finished game. -->
<script lang="ts">
  import Button from "../controls/Button.svelte";
  import { whereabouts } from "../navigation/whereabouts.svelte";
  import { withMessages } from "../text/catalogue.svelte";
  import { t } from "../text/wording";
  import type { CoachedClient } from "../coach/client.svelte";

  let { client }: { client: CoachedClient } = $props();
  const table = $derived(client.table);
</script>

<div>
  {#if table.tournament}
    <Button kind="primary" icon="trophy" href="/club/tournaments/{table.tournament}">
      {t("page-to-tournament")}
    </Button>
  {:else if table.seat !== null || table.host}
    <Button kind="primary" icon="repeat" onclick={() => client.rematch()}>
      {t(table.rematch ? "page-go-to-rematch" : "page-rematch")}
    </Button>
  {:else if table.rematch}
    <Button kind="primary" icon="eye" href="/t/{table.rematch}">{t("page-watch-rematch")}</Button>
  {/if}
  <Button icon="chart" onclick={() => (client.review.open = true)}>{t("page-coach-review")}</Button>
  <Button onclick={() => client.review.analyse()}>{t("page-analyse")}</Button>
  <Button onclick={() => client.playback.goTo(0)}>{t("page-look-back")}</Button>
  {#if table.fair}
    {#await withMessages(import("../friends/ClubResult.svelte"), "fair") then { default: ClubResult }}
      <ClubResult {table} />
    {/await}
  {/if}
  {#if table.tournament && whereabouts.Progress}<whereabouts.Progress id={table.tournament} />{/if}
</div>

<style>
  div {
    display: flex;
    flex: auto;
    flex-wrap: wrap;
    gap: var(--space-2);
    justify-content: center;
  }
</style>
