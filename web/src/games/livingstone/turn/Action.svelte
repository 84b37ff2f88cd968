<!-- One of a die's four uses. With no `onclick` it only explains itself. -->
<script lang="ts">
  import Token from "../pieces/Token.svelte";

  interface Props {
    token: string;
    title: string;
    notes: string[];
    refusal?: string | null;
    suggested?: true;
    onclick?: () => void;
  }

  let { token, title, notes, refusal = null, suggested, onclick }: Props = $props();
</script>

{#snippet face()}
  <span class="picture"><Token name={token} /></span>
  <span class="words">
    <b>{title}</b>
    {#each refusal ? [refusal] : notes as note (note)}<small>{note}</small>{/each}
  </span>
{/snippet}

{#if onclick}
  <button
    class={["action", { lit: !refusal }]}
    aria-disabled={!!refusal}
    data-suggested={suggested}
    {onclick}
  >
    {@render face()}
  </button>
{:else}
  <div class="action">{@render face()}</div>
{/if}

<style>
  .action {
    --token: 100%;
    display: flex;
    flex-direction: column;
    gap: 0.25em;
    align-items: center;
    min-width: 0;
    padding: 0.45em 0.3em 0.35em;
    border-radius: var(--radius-2);
    box-shadow: inset 0 0 0 1px var(--line);
    color: var(--muted);
    cursor: default;
    line-height: 1.15;
    text-align: center;
    transition: translate var(--quick);
  }
  .picture {
    flex: 1 1 0;
    width: 3.2em;
    max-height: 3.2em;
    min-height: 0;
    opacity: 0.5;
  }
  .lit {
    background: var(--raised);
    box-shadow: var(--lit-ring);
    color: var(--text);
    cursor: pointer;
  }
  .lit .picture {
    opacity: 1;
  }
  .words {
    display: grid;
    gap: 0.12em;
  }
  b {
    font-size: 0.92em;
  }
  small {
    color: var(--muted);
    font-size: 0.77em;
    text-wrap: balance;
  }
  @media (hover: hover) {
    .lit:hover {
      background: var(--lit-wash);
      translate: 0 -2px;
    }
  }
  @container stage (width < 640px) or (height < 520px) or (orientation: portrait) {
    .action {
      flex-direction: row;
      padding: 0.1em 0.2em 0.1em 0.3em;
      line-height: 1.05;
      text-align: start;
    }
    .picture {
      --token: 1.9em;
      flex: none;
      width: auto;
    }
    small {
      font-size: 0.79em;
    }
    .words {
      gap: 0;
    }
  }
  @container dock (width < 300px) {
    .picture {
      display: none;
    }
  }
</style>
