<!-- A whole screen with one thing to say. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { art } from "../theme/art";

  interface Props {
    title: string;
    text?: string;
    /** It appears only if the wait is long enough to notice. */
    patient?: boolean;
    children?: Snippet;
  }

  let { title, text, patient = false, children }: Props = $props();
</script>

<main class={{ patient }}>
  <img src={art("logo")} alt="" width="72" height="72" />
  <h1>{title}</h1>
  {#if text}<p>{text}</p>{/if}
  {@render children?.()}
</main>

<style>
  main {
    display: grid;
    gap: var(--space-4);
    place-content: center;
    justify-items: center;
    min-height: 100dvh;
    padding: var(--space-5);
    text-align: center;
  }
  h1 {
    font-size: var(--text-xl);
  }
  .patient {
    animation: appear 0s 500ms backwards;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
