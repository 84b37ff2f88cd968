<!-- Says where this server's links work, and how to make them reach further. -->
<script lang="ts">
  import type { ServerInfo } from "../api/schema";
  import Callout from "../controls/Callout.svelte";
  import { t } from "../text/wording";

  let { reach }: { reach: ServerInfo["reach"] } = $props();
</script>

{#if reach === "device"}
  <Callout icon="warning">
    <p>{t("page-reach-device")}</p>
    <code>karibu serve --host 0.0.0.0 --open</code>
    <p>{t("page-reach-further")}</p>
  </Callout>
{:else if reach === "network"}
  <p class="note">{t("page-reach-network")} {t("page-reach-further")}</p>
{/if}

<style>
  code {
    padding: 6px var(--space-2);
    border-radius: var(--radius-1);
    background: var(--ink);
    color: var(--cream);
    font-size: 0.8125rem;
    user-select: all;
  }
</style>
