<!-- One part of a game's overview, under its heading. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../text/wording";

  interface Props {
    title: string;
    tally?: { done: number; count: number };
    /** A line on what it is. With one, the part stands on a card. */
    about?: string;
    children: Snippet;
  }

  let { title, tally, about, children }: Props = $props();
  const id = $props.id();
</script>

<section aria-labelledby={id}>
  <div class="title">
    <h2 {id}>{title}</h2>
    {#if tally}<span class="note">{t("page-learn-count", tally)}</span>{/if}
  </div>
  {#if about}
    <div class="card">
      <p class="note">{about}</p>
      {@render children()}
    </div>
  {:else}
    {@render children()}
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: var(--space-3);
  }
  .title {
    display: flex;
    gap: var(--space-3);
    align-items: baseline;
  }
  h2 {
    font-size: 1.375rem;
  }
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    align-content: start;
    padding: var(--space-4);
    border: 1px solid var(--line);
    border-radius: var(--radius-3);
    background: var(--surface);
    box-shadow: var(--shadow-1);
  }
</style>
