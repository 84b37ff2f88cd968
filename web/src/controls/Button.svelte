<!-- A button, or a link that looks like one. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";
  import { withPrefix } from "../browser/prefix";
  import Icon, { type IconName } from "./Icon.svelte";

  interface Props extends HTMLButtonAttributes {
    kind?: "primary" | "plain" | "quiet" | "danger";
    size?: "small" | "normal" | "large";
    icon?: IconName;
    /** Names a button that has only an icon. */
    label?: string;
    /** One of the site's own paths, such as "/learn". */
    href?: string;
  }

  let {
    kind = "plain",
    size = "normal",
    icon,
    label,
    href,
    children,
    class: extra,
    ...rest
  }: Props = $props();
  const classes = $derived(["button", kind, size, !children && "square", extra]);
</script>

{#snippet face()}
  {#if icon}<Icon name={icon} />{/if}
  {@render children?.()}
{/snippet}

{#if href}
  <a href={withPrefix(href)} class={classes} aria-label={label} title={label}>{@render face()}</a>
{:else}
  <button type="button" class={classes} aria-label={label} title={label} {...rest}>{@render face()}</button>
{/if}

<style>
  .button {
    --height: var(--touch);
    display: inline-flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: center;
    min-height: var(--height);
    padding: 2px var(--space-4);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-2);
    background: var(--raised);
    box-shadow: var(--shadow-1);
    color: var(--text);
    font-weight: 600;
    line-height: 1.15;
    text-decoration: none;
    transition:
      filter var(--quick),
      translate var(--quick);
  }
  .small {
    --height: 32px;
    gap: 6px;
    padding-inline: var(--space-3);
    font-size: var(--text-s);
  }
  .large {
    --height: 52px;
    padding-inline: var(--space-5);
    font-size: 1.125rem;
  }
  .square {
    flex: none;
    width: var(--height);
    padding: 0;
  }
  .primary {
    border-color: transparent;
    background: var(--accent);
    box-shadow:
      inset 0 -2px #0003,
      var(--shadow-1);
    color: var(--on-accent);
  }
  .quiet {
    border-color: transparent;
    background: none;
    box-shadow: none;
    color: inherit;
  }
  .danger {
    border-color: transparent;
    background: var(--red);
    color: var(--cream);
  }
  .button:disabled,
  .button[aria-disabled="true"] {
    box-shadow: none;
    opacity: 0.45;
  }
  .button:active:not(:disabled) {
    translate: 0 1px;
  }
  @media (hover: hover) {
    .button:hover:not(:disabled) {
      filter: brightness(0.95);
    }
    .quiet:hover:not(:disabled) {
      background: #9a785233;
      filter: none;
    }
  }
</style>
