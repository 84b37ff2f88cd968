<!-- A card that the viewer may not see. -->
<script lang="ts">
  import { t } from "../../../text/wording";
  import CardFace from "./CardFace.svelte";
  import { getScene, tradeOf } from "../scene";

  const scene = getScene();
</script>

<div role="img" aria-label={t("page-jambo-face-down")}><CardFace card={null} trade={tradeOf(scene)} /></div>

<style>
  div {
    height: 100%;
  }
</style>
