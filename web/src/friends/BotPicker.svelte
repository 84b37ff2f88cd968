<!-- A bot's level, and a button that seats it. -->
<script lang="ts">
  import { gameCatalogue } from "../api/about";
  import { reported } from "../controls/toasts.svelte";
  import Button from "../controls/Button.svelte";
  import { usualLevel } from "../table/plan";
  import { t } from "../text/wording";

  let { game, action, onpick }: { game: string; action: string; onpick: (level: string) => void } = $props();
  let picked = $state<string>();
</script>

{#await reported(gameCatalogue()) then catalogue}
  {#if catalogue}
    {const usual = $derived(catalogue.games.find(({ name }) => name === game)!.usual_level)}
    {const level = $derived(picked ?? usualLevel(catalogue.bots, usual))}
    <div>
      <select
        aria-label={t("page-bot-level")}
        value={level}
        onchange={(event) => (picked = event.currentTarget.value)}
      >
        {#each catalogue.bots as option (option)}<option value={option}>
            {t("page-bot", { level: option })}
          </option>{/each}
      </select>
      <Button onclick={() => onpick(level)}>{action}</Button>
    </div>
  {/if}
{/await}

<style>
  div {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-2);
  }
</style>
