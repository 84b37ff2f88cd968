<!-- Says in a table's top bar that its values are not the standard ones, and leads to them. -->
<script lang="ts">
  import Icon from "../controls/Icon.svelte";
  import { t } from "../text/wording";

  let { rules, onclick }: { rules: unknown; onclick: () => void } = $props();
</script>

{#if rules !== "standard"}
  <button type="button" aria-label={t("page-values-badge")} title={t("page-values-badge")} {onclick}>
    <Icon name="settings" />
    <span>{t("page-values-badge")}</span>
  </button>
{/if}

<style>
  button {
    display: flex;
    flex: none;
    gap: 6px;
    align-items: center;
    height: 28px;
    margin-inline: var(--space-1);
    padding-inline: 6px;
    border: 1px solid var(--gold);
    border-radius: 14px;
    color: var(--gold);
    font-size: var(--text-s);
    font-weight: 600;
  }
  span {
    padding-right: var(--space-1);
  }
  @media (max-width: 1099px) {
    span {
      display: none;
    }
  }
</style>
