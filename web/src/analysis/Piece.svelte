<!-- A die, a stone or a card, as wide as its box. Its name is always given nearby. -->
<script lang="ts">
  import { manifestOf } from "../games/registry";
  import type { GameModule } from "../table/contract";
  import { art } from "../theme/art";

  interface Props {
    game: string;
    module: GameModule;
    guide: unknown;
    kind: string;
    item: string;
  }

  let { game, module, guide, kind, item }: Props = $props();
</script>

<div aria-hidden="true">
  {#if kind === "cards"}
    <module.CardPortrait card={item} {guide} />
  {:else if kind === "stones"}
    <img src={art(manifestOf(game).picturesOfValue("stones", item)[0])} alt="" />
  {:else if module.Die}
    <module.Die face={Number(item)} />
  {:else}
    {item}
  {/if}
</div>

<style>
  div {
    --die: 100%;
    width: 100%;
  }
  img {
    display: block;
    width: 100%;
    aspect-ratio: 1;
    object-fit: contain;
  }
</style>
