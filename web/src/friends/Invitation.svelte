<!-- The host's link to the empty seats. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { invitation, keepInvitation } from "../api/keys";
  import type { Invitation, ServerInfo } from "../api/schema";
  import { reported } from "../controls/toasts.svelte";
  import Button from "../controls/Button.svelte";
  import type { TableClient } from "../table/client.svelte";
  import { t } from "../text/wording";
  import QrCode from "./QrCode.svelte";
  import Reach from "./Reach.svelte";
  import ShareField from "./ShareField.svelte";

  let { client, server }: { client: TableClient; server: ServerInfo } = $props();

  let invite = $state<string>();
  const link = $derived(`${server.url}/t/${client.table.id}#invite=${invite}`);
  const revocations = $derived(client.table.revocations);
  const connected = $derived(client.live.connection === "open");
  // One request at a time, so that each checks the invitation that the last one gave.
  let asking = Promise.resolve();

  /** The server answers with the invitation that this browser has, if it still works, and else with a new one. */
  function issue(revoke: boolean) {
    const { live } = client;
    asking = asking.then(async () => {
      const body = revoke ? { revoke } : { keep: invitation(live.id) };
      invite = (await reported(live.ask<Invitation>("POST", "/invite", { body })))?.invite;
      if (invite) keepInvitation(live.id, invite);
    });
  }

  $effect(() => {
    void revocations;
    if (connected) untrack(() => issue(false));
  });
</script>

{#if invite}
  <ShareField label={t("page-invitation")} text={link} />
  {#if server.reach !== "device"}<QrCode text={link} />{/if}
{/if}
<Reach reach={server.reach} />
<div>
  <Button kind="quiet" size="small" icon="repeat" onclick={() => issue(true)}>
    {t("page-new-invitation")}
  </Button>
</div>

<style>
  div {
    color: var(--muted);
    text-align: center;
  }
</style>
