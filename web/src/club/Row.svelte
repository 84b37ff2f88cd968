<!-- One item of a panel's list: what it is, a remark on it, and any buttons. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  let { text, note, children }: { text: string; note?: string; children?: Snippet } = $props();
</script>

<li>
  <div>
    <p>{text}</p>
    {#if note}<p class="note">{note}</p>{/if}
  </div>
  {@render children?.()}
</li>

<style>
  li {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    padding-block: var(--space-2);
    border-top: 1px solid var(--line);
  }
  li:last-child {
    padding-bottom: 0;
  }
  div {
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
