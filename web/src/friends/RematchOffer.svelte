<!-- Lets someone whom a rematch has seated turn it down. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Button from "../controls/Button.svelte";
  import Callout from "../controls/Callout.svelte";
  import Confirm, { type Question } from "../controls/Confirm.svelte";
  import type { TableClient } from "../table/client.svelte";
  import { recallTable, rememberTable } from "../table/memory";
  import { t } from "../text/wording";
  import { leavingQuestion } from "./leaving";

  let { client }: { client: TableClient } = $props();

  let agreed = $state(untrack(() => recallTable(client.live.id).rematchAgreed));
  let question = $state.raw<Question | null>(null);
</script>

{#if !agreed}
  <Callout icon="repeat" ondismiss={() => rememberTable(client.live.id, { rematchAgreed: (agreed = true) })}>
    {t("page-decline-offer")}
    {#snippet actions()}
      <Button size="small" onclick={() => (question = leavingQuestion(client.table, () => client.remove()))}>
        {t("page-decline-rematch")}
      </Button>
    {/snippet}
  </Callout>
{/if}
<Confirm bind:question />
