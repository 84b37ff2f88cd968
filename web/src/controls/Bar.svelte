<!-- The slim bar across the top of a table, with the way home. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { withPrefix } from "../browser/prefix";
  import { t } from "../text/wording";
  import { art } from "../theme/art";

  /** `onhome` is called in place of going home, by a screen that must ask first. */
  let { children, onhome }: { children: Snippet; onhome?: () => void } = $props();

  function divert(event: MouseEvent) {
    if (!onhome) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    onhome();
  }
</script>

<header>
  <a href={withPrefix("/")} aria-label={t("page-home")} title={t("page-home")} onclickcapture={divert}>
    <img src={art("logo")} alt="" width="30" height="30" />
  </a>
  {@render children()}
</header>

<style>
  header {
    --focus: var(--gold);
    display: flex;
    grid-area: bar;
    align-items: center;
    height: var(--bar-height);
    background: var(--bar);
    color: var(--on-bar);
    white-space: nowrap;
  }
  header :global(:focus-visible) {
    outline-offset: -3px;
  }
  header :global(h1) {
    font-size: var(--text-l);
  }
  a {
    display: grid;
    flex: none;
    place-items: center;
    width: 48px;
    height: 100%;
  }
</style>
