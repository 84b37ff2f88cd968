<!-- A titled list of my tables, which shows the first few until asked for all. -->
<script lang="ts">
  import Button from "../controls/Button.svelte";
  import { t } from "../text/wording";
  import type { TableSummary } from "../api/schema";
  import TableRow from "./TableRow.svelte";

  interface Props {
    title: string;
    tables: TableSummary[];
    few: number;
    ondelete: (table: TableSummary) => void;
  }

  let { title, tables, few, ondelete }: Props = $props();

  const id = $props.id();
  let all = $state(false);
</script>

{#if tables.length}
  <section aria-labelledby={id}>
    <div>
      <h2 {id}>{title}</h2>
      {#if tables.length > few}
        <Button kind="quiet" size="small" aria-expanded={all} onclick={() => (all = !all)}>
          {all ? t("page-show-fewer") : t("page-show-all", { count: tables.length })}
        </Button>
      {/if}
    </div>
    <ul>
      {#each all ? tables : tables.slice(0, few) as table (table.id)}
        <TableRow {table} ondelete={() => ondelete(table)} />
      {/each}
    </ul>
  </section>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 32px;
    margin-bottom: 6px;
  }
  h2 {
    font-size: var(--text-l);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(340px, 100%), 1fr));
    gap: var(--space-2) var(--space-5);
  }
</style>
