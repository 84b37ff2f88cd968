<!-- What a finished club game did to my rating, and the way back to the club. -->
<script lang="ts">
  import { request } from "../api/request";
  import type { GameResult, TableState } from "../api/schema";
  import Button from "../controls/Button.svelte";
  import Change from "../controls/Change.svelte";
  import { t } from "../text/wording";

  let { table }: { table: TableState } = $props();

  const id = $derived(table.id);
  // A rematch that was not taken up has no result.
  const result = $derived(
    table.rated && table.seat !== null
      ? request<GameResult>("GET", `/results/${id}`).catch(() => null)
      : null,
  );
</script>

<Button href="/club">{t("page-fair-back")}</Button>
{#await result then found}
  {const own = $derived(found?.seats[table.seat!])}
  {#if own && own.change !== null}
    <p role="status">{t("page-fair-rating")} <b>{own.rating}</b> <Change by={own.change} /></p>
  {/if}
{/await}

<style>
  p {
    align-self: center;
    padding: 2px var(--space-3);
    border-radius: var(--radius-2);
    background: var(--surface);
    color: var(--text);
    white-space: nowrap;
  }
</style>
