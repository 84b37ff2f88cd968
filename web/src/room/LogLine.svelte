<!-- One event in words, with each lot drawn as its wares. -->
<script lang="ts">
  import { manifestOf } from "../games/registry";
  import type { Line } from "../table/narration";
  import { art } from "../theme/art";

  let { game, line }: { game: string; line: Line } = $props();
</script>

{#each line.phrases as { text, lot }, at (at)}
  {#if lot}
    <!-- prettier-ignore -->
    <span class="lot" title={text}><span class="visually-hidden">{text}</span>{#each manifestOf(game).picturesOfValue("cards", lot) as ware, place (place)}<img src={art(ware)} alt="" />{/each}</span>
  {:else}{text}{/if}
{/each}

<style>
  .lot {
    position: relative;
    padding: 1px 2px;
    border-radius: var(--radius-1);
    background: var(--cream);
    box-shadow: 0 0 0 1px var(--line);
    white-space: nowrap;
  }
  img {
    width: 1.4em;
    height: 1.4em;
    vertical-align: -0.35em;
  }
</style>
