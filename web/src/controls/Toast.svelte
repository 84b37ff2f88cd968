<!-- Shows the passing message. -->
<script lang="ts">
  import { on } from "svelte/events";
  import { toasts } from "./toasts.svelte";

  const KEPT_CLEAR = "header, button, a, input, select, textarea, .callout, [data-prompt], [data-keep-clear]";
  const MARGIN = 4;

  // As a popover it rises above an open dialog. Older browsers show it in the page.
  function raise(element: HTMLElement) {
    if (!element.showPopover) return;
    element.popover = "manual";
    element.showPopover();
  }

  /** No one place is free on every screen, so it takes the highest of those where it hides the least. */
  function place(toast: HTMLElement) {
    const screen = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    const kept = [...screen.querySelectorAll(KEPT_CLEAR)].map((thing) => thing.getBoundingClientRect());
    const { offsetWidth: width, offsetHeight: height } = toast;
    let best = { left: 0, top: 0, hidden: Infinity };
    for (let top = MARGIN; top + height < innerHeight; top += MARGIN) {
      for (const left of [(innerWidth - width) / 2, MARGIN, innerWidth - width - MARGIN]) {
        let hidden = 0;
        for (const box of kept) {
          const across = Math.min(box.right, left + width) - Math.max(box.left, left);
          const down = Math.min(box.bottom, top + height) - Math.max(box.top, top);
          if (across > 0 && down > 0) hidden += across * down;
        }
        if (hidden < best.hidden) best = { left, top, hidden };
      }
    }
    toast.style.translate = `${best.left}px ${best.top}px`;
  }

  function keepClear(toast: HTMLElement) {
    const placeOnceDrawn = () => requestAnimationFrame(() => place(toast));
    placeOnceDrawn();
    return on(window, "resize", placeOnceDrawn);
  }
</script>

<div role="alert">
  {#key toasts.current}
    {#if toasts.current}<p {@attach raise} {@attach keepClear}>{toasts.current.text}</p>{/if}
  {/key}
</div>

<style>
  p {
    position: fixed;
    inset: 0 auto auto 0;
    z-index: 100;
    width: fit-content;
    max-width: max(300px, 46vw);
    margin: 0;
    padding: var(--space-2) var(--space-3);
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
