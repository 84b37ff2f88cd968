<!-- The row of links to the club's screens. -->
<script lang="ts">
  import { withPrefix } from "../browser/prefix";
  import Icon from "../controls/Icon.svelte";
  import { t } from "../text/wording";
  import type { Screen } from "./screens";

  let { screens, current }: { screens: Screen[]; current?: string } = $props();
  const tabs = $derived(screens.flatMap(({ name, tab }) => (tab ? [{ name, ...tab }] : [])));
</script>

{#if tabs.length}
  <nav aria-label={t("page-club")}>
    {#each tabs as { name, label, icon } (name)}
      <a href={withPrefix(`/club/${name}`)} aria-current={name === current ? "page" : undefined}>
        <Icon name={icon} />{t(label)}
      </a>
    {/each}
  </nav>
{/if}

<style>
  nav {
    display: flex;
    justify-content: center;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }
  a {
    display: flex;
    gap: 0 var(--space-2);
    align-items: center;
    justify-content: center;
    min-height: 48px;
    padding-inline: var(--space-4);
    color: var(--muted);
    font-weight: 600;
    text-decoration: none;
    outline-offset: -3px;
  }
  a:hover {
    color: var(--text);
  }
  [aria-current] {
    box-shadow: inset 0 -3px var(--accent);
    color: var(--text);
  }
  @media (max-width: 700px) {
    a {
      flex: 1 1 auto;
      flex-direction: column;
      padding: 6px var(--space-1);
      font-size: 0.8125rem;
    }
  }
</style>
