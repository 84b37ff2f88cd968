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
  <div class="body">
    <div class="words">{@render children()}</div>
    {#if actions}<div class="actions">{@render actions()}</div>{/if}
  </div>
  {#if ondismiss}
    <span class="dismiss">
      <Button kind="quiet" size="small" icon="close" label={t("page-dismiss")} onclick={ondismiss} />
    </span>
  {/if}
</div>

<style>
  .callout {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    padding: 6px var(--space-3);
    border: 1px solid var(--lit);
    border-radius: var(--radius-2);
    background: var(--lit-wash);
    font-size: var(--text-s);
    line-height: 1.3;
    overflow-wrap: anywhere;
    text-align: start;
  }
  .dismiss {
    margin: -4px -8px -4px 0;
  }
  /* The buttons stand beside the words where they fit. */
  .body {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-2);
    align-items: center;
    margin-left: var(--space-2);
  }
  .words {
    display: grid;
    flex: 1 1 10em;
    gap: var(--space-2);
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  .actions:empty {
    display: none;
  }
</style>
