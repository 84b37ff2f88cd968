<!-- One key of the rules: what it means, its range and its standing, beside its fields. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Range } from "../api/schema";
  import { t } from "../text/wording";
  import ListFields from "./ListFields.svelte";
  import NamedFields from "./NamedFields.svelte";
  import NumberField from "./NumberField.svelte";
  import { idOf, isTable, nameOf, type Typed, type Value, type Values } from "./values";

  interface Props {
    game: string;
    key: string;
    range: Range;
    standard: Value;
    value: Value;
    /** Stands below the fields. */
    children?: Snippet;
  }

  let { game, key, range, standard, value = $bindable(), children }: Props = $props();

  const about = $derived(`rulesfile-${idOf(game, key)}`);
  const single = $derived(typeof standard === "number");
  const total = $derived(
    key === "cards" || key === "stones"
      ? Object.values(value).reduce((sum: number, count) => sum + (Number(count) || 0), 0)
      : null,
  );
</script>

<section class={{ single }}>
  <div class="about">
    <h3>
      {nameOf(game, [key])}
      {#if total !== null}<span class="note">{t("page-values-total", { count: total })}</span>{/if}
    </h3>
    <p>{t(about)}</p>
    <p class="note">
      {t(single ? "rulesfile-range" : "rulesfile-range-each", range)}
      {t(`${about}-standing`)}
    </p>
  </div>
  <div>
    {#if Array.isArray(standard)}
      <ListFields {game} {key} {range} {standard} bind:list={value as Typed[]} />
    {:else if isTable(standard)}
      <NamedFields {game} {key} {range} {standard} bind:table={value as Values} />
    {:else}
      <NumberField label={nameOf(game, [key])} {range} {standard} bind:value />
    {/if}
    {@render children?.()}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3) var(--space-5);
    padding-block: var(--space-4);
    border-top: 1px solid var(--line);
  }
  @media (min-width: 760px) {
    section {
      grid-template-columns: 220px minmax(0, 1fr);
    }
    section:not(.single) .about {
      position: sticky;
      top: 0;
      align-self: start;
    }
  }
  .single {
    grid-column: auto;
    grid-template-columns: minmax(0, 1fr) auto;
    column-gap: var(--space-3);
  }
  h3 {
    color: var(--accent-text);
    font-size: var(--text-l);
  }
  h3 span {
    margin-left: var(--space-1);
    font: var(--text-s) var(--font);
  }
  p {
    margin-top: var(--space-1);
    font-size: var(--text-s);
  }
  p.note {
    font-size: var(--text-xs);
  }
</style>
