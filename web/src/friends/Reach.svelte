<!-- Says where this server's links work, and how to make them reach further. -->
<script lang="ts">
  import type { ServerInfo } from "../api/schema";
  import Callout from "../controls/Callout.svelte";
  import { t } from "../text/wording";

  /** `brief` leaves out how to reach beyond the network. */
  let { reach, brief = false }: { reach: ServerInfo["reach"]; brief?: boolean } = $props();
</script>

{#snippet further()}
  <p>{t("page-reach-further")}</p>
  <code>karibu serve --public-url URL</code>
{/snippet}

{#if reach === "device"}
  <Callout icon="warning">
    <p>{t("page-reach-device")}</p>
    <code>karibu serve --host 0.0.0.0 --open</code>
    <p>{t("page-reach-make")}</p>
    <code>make friends</code>
    {#if !brief}{@render further()}{/if}
  </Callout>
{:else if reach === "network"}
  <p class="note">{t("page-reach-network")}</p>
  {#if !brief}<details class="note"><summary>{t("page-reach-how")}</summary>{@render further()}</details>{/if}
{/if}

<style>
  summary {
    padding-block: 2px;
    cursor: pointer;
  }
  details > code {
    margin-top: var(--space-1);
  }
  code {
    display: block;
    padding: 6px var(--space-2);
    border-radius: var(--radius-1);
    background: var(--ink);
    color: var(--cream);

    font-size: clamp(0.6875rem, 3vw, 0.8125rem);

    user-select: all;
  }
</style>
