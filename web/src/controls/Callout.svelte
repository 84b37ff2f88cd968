<!-- A remark that must not be missed, with any buttons that answer it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../text/wording";
  import Button from "./Button.svelte";
  import Icon, { type IconName } from "./Icon.svelte";

  interface Props {
    icon?: IconName;
    ondismiss?: () => void;
    children: Snippet;
    actions?: Snippet;
  }

  let { icon = "info", ondismiss, children, actions }: Props = $props();
</script>

<div class="callout">
  <Icon name={icon} />
  <div class="words">{@render children()}</div>
  {#if ondismiss}
    <span class="dismiss">
      <Button kind="quiet" size="small" icon="close" label={t("page-dismiss")} onclick={ondismiss} />
    </span>
  {/if}
  {#if actions}<div class="actions">{@render actions()}</div>{/if}
</div>

<style>
  .callout {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    padding: 10px var(--space-3);
    border: 1px solid var(--lit);
    border-radius: var(--radius-2);
    background: var(--lit-wash);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
    text-align: start;
  }
  .dismiss {
    margin: -6px -8px -6px 0;
  }
  .words {
    margin-left: var(--space-2);
    display: grid;
    gap: var(--space-2);
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    grid-column: 2 / -1;
    gap: var(--space-2);
  }
  .actions:has(> :global(*)) {
    margin: var(--space-2) 0 0 var(--space-2);
  }
</style>
