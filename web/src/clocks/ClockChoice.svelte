<!-- Chooses a table's `clock`, or null for none. It fetches its own words. -->
<script lang="ts">
  import type { ClockSetting } from "../api/schema";
  import Choice from "../controls/Choice.svelte";
  import { catalogue } from "../text/catalogue.svelte";
  import { t } from "../text/wording";
  import { clockLabel, clockSentence, kindOf, OFFERED, usualClock, type Kind } from "./setting";

  interface Props {
    value: ClockSetting | null;
    /** The kinds to offer. With only one, `value` must be of that kind: see `usualClock`. */
    kinds?: Kind[];
    /** The legend is only read out. */
    bare?: boolean;
  }

  let { value = $bindable(), kinds = ["none", "bank", "days"], bare = false }: Props = $props();

  const worded = catalogue.include(["clocks"]);
  const kind = $derived(kindOf(value));
</script>

{#await worded then}
  <div class="clock">
    {#if kinds.length > 1}
      <Choice
        {bare}
        legend={t("page-clock")}
        options={kinds}
        label={(kind) => t(`page-clock-${kind}`)}
        bind:value={() => kind, (chosen) => (value = usualClock(chosen))}
      />
    {/if}
    {#if value && kind !== "none"}
      {const offered = $derived(OFFERED[kind])}
      <Choice
        bare={bare || kinds.length > 1}
        legend={t(kinds.length > 1 ? "page-clock-time" : "page-clock")}
        options={offered.map(clockLabel)}
        label={(name) => name}
        note={clockSentence(value)}
        bind:value={
          () => clockLabel(value!), (name) => (value = offered.find((clock) => clockLabel(clock) === name)!)
        }
      />
    {/if}
  </div>
{/await}

<style>
  .clock {
    display: grid;
    gap: var(--space-2);
  }
</style>
