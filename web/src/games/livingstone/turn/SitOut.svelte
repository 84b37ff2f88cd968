<!-- Makes sure that I mean to take no more dice this round. -->
<script lang="ts">
  import { t } from "../../../text/wording";
  import { getScene } from "../scene.svelte";
  import StepPanel from "./StepPanel.svelte";
  import EndTurn from "./EndTurn.svelte";

  const scene = getScene();
</script>

<StepPanel label={t("page-livingstone-sit-out")}>
  <p>{t(scene.guide.last_round ? "page-livingstone-sit-out-last" : "page-livingstone-sit-out-about")}</p>
  {#snippet commit()}<EndTurn move="pass" />{/snippet}
</StepPanel>

<style>
  p {
    text-align: center;
  }
</style>
