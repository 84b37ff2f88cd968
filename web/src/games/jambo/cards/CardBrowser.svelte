<!-- A pile or a hand, spread out to be read. -->
<script lang="ts">
  import Dialog from "../../../controls/Dialog.svelte";
  import CardGrid from "./CardGrid.svelte";
  import { getScene, tradeOf } from "../scene";

  let { title, cards, onclose }: { title: string; cards: string[]; onclose: () => void } = $props();
  const scene = getScene();
</script>

<Dialog {title} {onclose} wide><CardGrid {cards} trade={tradeOf(scene)} /></Dialog>
