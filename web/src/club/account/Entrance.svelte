<!-- The card on which one signs in, joins or sets a password. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { artImage } from "../../theme/art";

  let { title, text, children }: { title: string; text?: string; children: Snippet } = $props();
</script>

<section class="stack" style:background-image={artImage("jambo/awning")}>
  <hgroup>
    <h2>{title}</h2>
    {#if text}<p class="note">{text}</p>{/if}
  </hgroup>
  {@render children()}
</section>

<style>
  section {
    width: min(420px, 100%);
    margin-inline: auto;
    padding: 44px clamp(var(--space-4), 5vw, var(--space-5)) var(--space-5);
    border: 1px solid var(--line);
    border-radius: var(--radius-3);
    background: center top / auto 28px repeat-x var(--surface);
    box-shadow: var(--shadow-2);
  }
  hgroup {
    overflow-wrap: anywhere;
    text-align: center;
  }
  h2 {
    margin-bottom: var(--space-1);
    font-size: 1.5rem;
  }
</style>
