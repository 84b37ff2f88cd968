<!-- Tells a spectator whose browser once had a seat here how to get it back. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Callout from "../controls/Callout.svelte";
  import { recallTable, rememberTable } from "../table/memory";
  import { t } from "../text/wording";

  let { id }: { id: string } = $props();
  let lost = $state(untrack(() => recallTable(id).seated));
</script>

{#if lost}
  <Callout icon="warning" ondismiss={() => rememberTable(id, { seated: (lost = false) })}>
    <p>{t("page-seat-lost")}</p>
    <p>{t("page-seat-lost-how")}</p>
  </Callout>
{/if}
