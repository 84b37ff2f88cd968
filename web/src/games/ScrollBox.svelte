<!-- Fills its place. Content that outgrows it scrolls, and an arrow shows at each edge that hides some.
     A parent sets `--pinned` to the height of any content that sticks to the top. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    /** The end is what matters most, so the start is what is hidden. */
    fromEnd?: boolean;
    /** Takes the height of its content, up to this CSS length, instead of filling its place. */
    maxHeight?: string;
    children: Snippet;
  }

  let { fromEnd = false, maxHeight, children }: Props = $props();
  let height = $state(0);
  let contentHeight = $state(0);
  let scrollTop = $state(0);
  const hidden = $derived(contentHeight - height);
  // A reversed column counts from its end, in negative numbers.
  const above = $derived(fromEnd ? hidden + scrollTop : scrollTop);
  const BARELY = 4;
</script>

<div
  class="box"
  data-more-above={above > BARELY || undefined}
  data-more-below={hidden - above > BARELY || undefined}
>
  <div
    class={["scroller", { fromEnd, hugging: maxHeight }]}
    style:max-height={maxHeight}
    bind:clientHeight={height}
    onscroll={({ currentTarget }) => (scrollTop = currentTarget.scrollTop)}
  >
    <div class="content" bind:clientHeight={contentHeight}>{@render children()}</div>
  </div>
</div>

<style>
  .box {
    position: relative;
    height: 100%;
    isolation: isolate;
  }
  .scroller {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    overflow: hidden auto;
    isolation: isolate;
    scroll-padding-block: calc(var(--pinned, 0px) + 12px) 12px;
    scrollbar-width: thin;
  }
  .hugging {
    position: relative;
  }
  .fromEnd {
    flex-direction: column-reverse;
  }
  .content {
    --pinned: 0px;
    display: grid;
    flex: 1 0 auto;
    grid-template-columns: minmax(0, 1fr);
  }
  [data-more-above]::before,
  [data-more-below]::after {
    position: absolute;
    inset: auto 0 0;
    z-index: 1;
    height: 18px;
    background:
      conic-gradient(from -50deg at 50% 100%, var(--ink) 100deg, transparent 0) center 6px / 14px 6px
        no-repeat,
      radial-gradient(15px 8px at 50% 50%, var(--gold) 94%, transparent),
      linear-gradient(transparent, #1a0f0b80);
    content: "";
    pointer-events: none;
  }
  [data-more-above]::before {
    inset: var(--pinned, 0) 0 auto;
    rotate: 180deg;
  }
</style>
