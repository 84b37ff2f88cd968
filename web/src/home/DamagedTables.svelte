<!-- My tables that the server cannot read. They can only be deleted. -->
<script lang="ts">
  import Button from "../controls/Button.svelte";
  import Callout from "../controls/Callout.svelte";
  import { t } from "../text/wording";

  let { ids, ondelete }: { ids: string[]; ondelete: (id: string) => void } = $props();
  const heading = $props.id();
</script>

{#if ids.length}
  <section aria-labelledby={heading}>
    <h2 id={heading}>{t("page-damaged")}</h2>
    {#each ids as id (id)}
      <Callout icon="warning">
        {t("page-damaged-text", { id })}
        {#snippet actions()}
          <Button size="small" icon="trash" onclick={() => ondelete(id)}>{t("page-delete-game")}</Button>
        {/snippet}
      </Callout>
    {/each}
  </section>
{/if}

<style>
  section {
    display: grid;
    gap: var(--space-2);
  }
  h2 {
    font-size: var(--text-l);
  }
</style>
