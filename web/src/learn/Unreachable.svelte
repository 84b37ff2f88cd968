<!-- Shown when a lesson could not be fetched. -->
<script lang="ts">
  import Button from "../controls/Button.svelte";
  import Interlude from "../table/Interlude.svelte";
  import { t } from "../text/wording";

  let { text }: { text: string } = $props();
</script>

<Interlude title={t("page-learn")} {text}>
  <Button kind="primary" onclick={() => location.reload()}>{t("page-try-again")}</Button>
</Interlude>
