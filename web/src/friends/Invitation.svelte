<!-- The host's link to the empty seats. -->
<script lang="ts">
  import { onMount } from "svelte";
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

  async function issue(revoke: boolean) {
    const answer = await reported(client.live.ask<Invitation>("POST", "/invite", { body: { revoke } }));
    if (answer) keepInvitation(client.live.id, (invite = answer.invite));
  }

  onMount(() => {
    invite = invitation(client.live.id);
    if (!invite) issue(false);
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
