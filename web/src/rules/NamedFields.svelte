<!-- A number, or a few, for each of many cards or pieces. -->
<script lang="ts">
  import type { Range } from "../api/schema";
  import { manifestOf } from "../games/registry";
  import { art } from "../theme/art";
  import NumberField from "./NumberField.svelte";
  import { fullNameOf, isTable, nameOf, partsOfAmount, type Value, type Values } from "./values";

  interface Props {
    game: string;
    key: string;
    range: Range;
    standard: Values;
    table: Values;
  }

  let { game, key, range, standard, table = $bindable() }: Props = $props();

  function picturesOf(name: string): string[] {
    const [group, thing] = key === "amounts" ? ["cards", partsOfAmount(name)[0]] : [key, name];
    return manifestOf(game).picturesOfValue(group, thing).map(art);
  }
</script>

<ul class={{ pairs: Object.values(standard).some(isTable) }}>
  {#each Object.keys(table) as name (name)}
    {const usual = $derived(standard[name] as Value | undefined)}
    {const pictures = $derived(picturesOf(name))}
    <li>
      <span class={["thing", { lot: pictures.length > 1 }]}>
        <span class="pictures">
          {#each pictures as src, index (index)}<img {src} alt="" />{/each}
        </span>
        <span>
          {#each nameOf(game, [key, name]).split(/(?=\+)/) as part, index (index)}<wbr />{part}{/each}
        </span>
      </span>
      {#if isTable(table[name])}
        {#each Object.keys(table[name]) as part (part)}
          <NumberField
            label={fullNameOf(game, [key, name, part])}
            caption={nameOf(game, [key, name, part])}
            {range}
            standard={(usual as Values | undefined)?.[part]}
            bind:value={(table[name] as Values)[part]}
          />
        {/each}
      {:else}
        <NumberField
          label={fullNameOf(game, [key, name])}
          {range}
          standard={usual}
          bind:value={table[name]}
        />
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(188px, 100%), 1fr));
    gap: var(--space-3) var(--space-5);
  }
  .pairs {
    grid-template-columns: repeat(auto-fill, minmax(min(260px, 100%), 1fr));
  }
  li {
    display: flex;
    gap: 6px;
    align-items: end;
  }
  .thing {
    display: flex;
    flex: 1;
    gap: var(--space-2);
    align-items: center;
    min-width: 0;
    min-height: 40px;
    font-size: var(--text-s);
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  .pictures {
    display: flex;
    flex: none;
  }
  img {
    width: 36px;
    height: 36px;
    border-radius: var(--radius-1);
    object-fit: cover;
  }
  .lot {
    flex-direction: column;
    gap: 2px;
    align-items: start;
    font-size: var(--text-xs);
  }
  .lot img {
    width: 21px;
    height: 21px;
  }
</style>
