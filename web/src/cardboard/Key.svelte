<!-- One key of the companion: a picture, words, or both. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";

  /** A `bare` key is only its picture, such as a die. */
  let { children, bare, ...rest }: HTMLButtonAttributes & { bare?: boolean } = $props();
</script>

<button type="button" class={{ bare }} {...rest}>{@render children?.()}</button>

<style>
  button {
    --die: var(--key-die, 40px);
    display: inline-flex;
    gap: var(--space-1);
    align-items: center;
    justify-content: center;
    min-width: var(--touch);
    min-height: var(--touch);
    padding: 2px var(--space-2);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-2);
    background: var(--raised);
    box-shadow: var(--shadow-1);
    font-size: var(--text-s);
    font-weight: 700;
    line-height: 1.1;
  }
  .bare {
    padding: 2px;
    border-color: transparent;
    background: none;
    box-shadow: none;
  }
  @media (hover: hover) {
    button:hover {
      box-shadow: var(--chosen-ring);
    }
  }
  button:disabled {
    opacity: 0.4;
  }
  button :global(img) {
    width: 26px;
    height: 26px;
    object-fit: contain;
  }
</style>
