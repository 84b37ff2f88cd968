<!-- Makes the personal link that takes my seat to another device. -->
<script lang="ts">
  import type { PersonalLink, ServerInfo } from "../api/schema";
  import { reported } from "../controls/toasts.svelte";
  import Button from "../controls/Button.svelte";
  import type { TableClient } from "../table/client.svelte";
  import { t } from "../text/wording";
  import QrCode from "./QrCode.svelte";
  import ShareField from "./ShareField.svelte";

  let { client, server }: { client: TableClient; server: ServerInfo } = $props();
  let link = $state("");

  async function issue(revoke: boolean) {
    const { id, seat } = client.table;
    const answer = await reported(
      client.live.ask<PersonalLink>("POST", `/seats/${seat}/link`, { body: { revoke } }),
    );
    if (answer) link = `${server.url}/t/${id}#token=${answer.token}`;
  }
</script>

{#if link}
  <ShareField label={t("page-own-link")} text={link} note={t("page-own-link-note")} />
  <QrCode text={link} />
  <Button icon="repeat" onclick={() => issue(true)}>{t("page-revoke-own-links")}</Button>
{:else}
  <Button icon="link" onclick={() => issue(false)}>{t("page-other-device")}</Button>
{/if}
