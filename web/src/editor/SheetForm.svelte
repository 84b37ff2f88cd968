<!-- The fields of one part of the table. -->
<script lang="ts">
  import Choice from "../controls/Choice.svelte";
  import Switch from "../controls/Switch.svelte";
  import type { GameModule } from "../table/contract";
  import type { Sheet } from "../table/editing";
  import CardsRow from "./CardsRow.svelte";
  import NumberRow from "./NumberRow.svelte";
  import type { Workbench } from "./workbench.svelte";

  let { module, bench, sheet }: { module: GameModule; bench: Workbench; sheet: Sheet } = $props();
</script>

<div class="fields">
  {#each sheet.fields as field (field.label)}
    {#if field.kind === "number"}
      <NumberRow {field} onchange={(value) => bench.change(() => field.set(value))} />
    {:else if field.kind === "cards"}
      <CardsRow {field} {module} {bench} onchange={(cards) => bench.change(() => field.set(cards))} />
    {:else if field.kind === "switch"}
      <Switch
        label={field.label}
        bind:checked={() => field.value, (on) => bench.change(() => field.set(on))}
      />
    {:else}
      <Choice
        legend={field.label}
        options={[...field.options.keys()]}
        label={(option) => field.options[option]}
        bind:value={() => field.value, (option) => bench.change(() => field.set(option))}
      />
    {/if}
  {/each}
</div>

<style>
  .fields {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }
</style>
