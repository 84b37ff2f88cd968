<!-- Shows the passing message. -->
<script lang="ts">
  import { toasts } from "./toasts.svelte";

  // As a popover it rises above an open dialog. Older browsers show it in the page.
  function raise(element: HTMLElement) {
    if (!element.showPopover) return;
    element.popover = "manual";
    element.showPopover();
  }
</script>

<div role="alert">
  {#key toasts.current}
    {#if toasts.current}<p {@attach raise}>{toasts.current.text}</p>{/if}
  {/key}
</div>

<style>
  p {
    position: fixed;
    /* Over the top bar, where it hides nothing of a game. */
    inset: 2px 0 auto;
    z-index: 100;
    width: fit-content;
    max-width: min(640px, 100vw - 8px);
    margin: 0 auto;
    padding: 3px var(--space-3);
    align-content: center;
    min-height: calc(var(--bar-height) - 4px);
    border: 1px solid var(--tan);
    border-radius: var(--radius-2);
    background: var(--cream);
    box-shadow: var(--shadow-3);
    color: var(--ink);
    font-size: var(--text-s);
    line-height: 1.15;
    overflow-wrap: anywhere;
    pointer-events: none;
  }
</style>
