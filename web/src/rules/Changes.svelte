<!-- The values that a table plays with, where they differ from the standard ones. -->
<script lang="ts">
  import { t } from "../text/wording";
  import { changes, fullNameOf, type Values } from "./values";

  let { game, standard, values }: { game: string; standard: object; values: object } = $props();

  const shown = (value: unknown) => [value ?? "–"].flat().join(", ");
</script>

<table>
  <thead>
    <tr>
      {#each ["value", "here", "standard"] as heading (heading)}
        <th scope="col">{t(`page-values-heading-${heading}`)}</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each changes(standard as Values, values as Values) as change (`${change.path}`)}
      <tr>
        <th scope="row">{fullNameOf(game, change.path)}</th>
        <td><b>{shown(change.value)}</b></td>
        <td>{shown(change.standard)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    border-collapse: collapse;
    overflow-wrap: break-word;
  }
  th,
  td {
    padding: var(--space-1) var(--space-3) var(--space-1) 0;
    font-weight: normal;
    text-align: start;
    vertical-align: top;
  }
  thead th {
    font-size: var(--text-xs);
    font-weight: 600;
  }
  tbody tr {
    border-top: 1px solid var(--lit-line);
  }
</style>
