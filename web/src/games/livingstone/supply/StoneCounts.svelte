<!-- How many of each stone are in the bag, and how many lie aside. -->
<script lang="ts">
  import { t } from "../../../text/wording";
  import Token from "../pieces/Token.svelte";
  import { getScene } from "../scene.svelte";
  import { STONES, type Stones } from "../types";

  const scene = getScene();
</script>

{#snippet counts(heading: string, stones: Stones)}
  <tr>
    <th scope="row">{heading}</th>
    {#each STONES as stone (stone)}
      <td class={{ none: !stones[stone] }}>{stones[stone] ?? 0}</td>
    {/each}
  </tr>
{/snippet}

<table>
  <thead>
    <tr>
      <th scope="col" class="bag">
        <Token name="bag" place="bag" />
        <span class="visually-hidden">{t("page-livingstone-stones")}</span>
      </th>
      {#each STONES as stone (stone)}
        <th scope="col" title={t(`livingstone-piece-${stone}`)}>
          <Token name="stones/{stone}" />
          <span class="visually-hidden">{t(`livingstone-piece-${stone}`)}</span>
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {@render counts(t("page-livingstone-bag"), scene.view.bag)}
    {@render counts(t("page-livingstone-aside"), scene.view.aside)}
  </tbody>
</table>

<style>
  table {
    --token: 1.55em;
    width: 100%;
    border-collapse: collapse;
  }
  thead th {
    position: relative;
    padding: 0 0 0.15em;
    vertical-align: bottom;
  }
  thead th:not(.bag) :global(img) {
    margin: auto;
  }
  .bag {
    --token: 2.5em;
  }
  tbody th {
    padding: 0;
    color: var(--muted);
    font-size: 0.78em;
    font-weight: 400;
    text-align: start;
    white-space: nowrap;
  }
  td {
    padding: 0;
    font-size: 0.92em;
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    text-align: center;
  }
  .none {
    color: var(--muted);
    font-weight: 400;
  }
</style>
