<!-- A list of numbers, which may be allowed to grow and shrink. -->
<script lang="ts">
  import type { Range } from "../api/schema";
  import Button from "../controls/Button.svelte";
  import { t } from "../text/wording";
  import NumberField from "./NumberField.svelte";
  import { fullNameOf, type Typed } from "./values";

  interface Props {
    game: string;
    key: string;
    range: Range;
    standard: Typed[];
    list: Typed[];
  }

  let { game, key, range, standard, list = $bindable() }: Props = $props();

  const shortest = $derived(list.length === range.fewest);
  const longest = $derived(list.length === range.longest);
</script>

<div class="list">
  {#each list.keys() as index (index)}
    <NumberField
      label={fullNameOf(game, [key, `${index}`])}
      caption={`${index + 1}`}
      {range}
      standard={standard[index]}
      bind:value={list[index]}
    />
  {/each}
</div>
{#if range.fewest !== range.longest}
  <div class="length">
    <Button
      size="small"
      icon="plus"
      aria-disabled={longest}
      onclick={() => longest || list.push(list.at(-1)!)}
    >
      {t("page-values-add")}
    </Button>
    <Button size="small" icon="minus" aria-disabled={shortest} onclick={() => shortest || list.pop()}>
      {t("page-values-remove")}
    </Button>
  </div>
{/if}

<style>
  .list,
  .length {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) 6px;
  }
  .length {
    margin-top: var(--space-4);
  }
</style>
