<!-- Makes sure that I mean to take no more dice this round. -->
<script lang="ts">
  import { t } from "../../../text/wording";
  import { sitting } from "../sitting.svelte";
  import Errand from "./Errand.svelte";
  import Leave from "./Leave.svelte";

  const table = sitting();
</script>

<Errand label={t("page-livingstone-sit-out")}>
  <p>{t(table.guide.last_round ? "page-livingstone-sit-out-last" : "page-livingstone-sit-out-about")}</p>
  {#snippet commit()}<Leave move="pass" />{/snippet}
</Errand>

<style>
  p {
    text-align: center;
  }
</style>
