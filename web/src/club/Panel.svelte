<!-- One titled part of a screen of the club. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    title: string;
    /** Buttons beside the title. */
    actions?: Snippet;
    children: Snippet;
  }

  let { title, actions, children }: Props = $props();
  const id = $props.id();
</script>

<section class="stack" aria-labelledby={id}>
  <div class="head">
    <h2 {id}>{title}</h2>
    {@render actions?.()}
  </div>
  {@render children()}
</section>

<style>
  section {
    align-content: start;
    padding: clamp(var(--space-4), 3vw, var(--space-5));
    border: 1px solid var(--line);
    border-radius: var(--radius-3);
    background: var(--surface);
    box-shadow: var(--shadow-1);
  }
  .head {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    align-items: center;
  }
  h2 {
    flex: 1 1 auto;
    font-size: var(--text-l);
    overflow-wrap: anywhere;
  }
</style>
