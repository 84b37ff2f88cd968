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
    inset: calc(var(--bar-height) + var(--space-3)) 0 auto;
    z-index: 100;
    width: fit-content;
    max-width: min(520px, 100vw - 24px);
    margin: 0 auto;
    padding: var(--space-3) var(--space-4);
    border: 1px solid var(--tan);
    border-radius: var(--radius-2);
    background: var(--ink);
    box-shadow: var(--shadow-3);
    color: var(--cream);
    overflow-wrap: anywhere;
    pointer-events: none;
  }
</style>
