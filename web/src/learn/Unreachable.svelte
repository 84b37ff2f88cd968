<!-- Shown when a lesson could not be fetched. -->
<script lang="ts">
  import Button from "../controls/Button.svelte";
  import MessageScreen from "../controls/MessageScreen.svelte";
  import { t } from "../text/wording";

  let { text }: { text: string } = $props();
</script>

<MessageScreen title={t("page-learn")} {text}>
  <Button kind="primary" onclick={() => location.reload()}>{t("page-try-again")}</Button>
</MessageScreen>
