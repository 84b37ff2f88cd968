<!-- Takes my seat to another device by a personal link, and shuts other devices out again. -->
<script lang="ts">
  import type { ServerInfo } from "../api/schema";
  import Button from "../controls/Button.svelte";
  import Confirm, { type Question } from "../controls/Confirm.svelte";
  import { reported } from "../controls/toasts.svelte";
  import type { TableClient } from "../table/client.svelte";
  import { t } from "../text/wording";
  import { issueLink, shuttingOut, type IssuedLink } from "./links";
  import QrCode from "./QrCode.svelte";
  import ShareField from "./ShareField.svelte";

  let { client, server }: { client: TableClient; server: ServerInfo } = $props();
  let link = $state.raw<IssuedLink>();
  let question = $state.raw<Question | null>(null);

  async function issue() {
    link = await reported(issueLink(client, client.table.seat!, server));
  }
</script>

{#if link && link.revocations >= client.table.revocations}
  <ShareField label={t("page-own-link")} text={link.url} note={t("page-own-link-note")} />
  <QrCode text={link.url} />
{:else}
  <Button icon="link" onclick={issue}>{t("page-other-device")}</Button>
{/if}
<Button icon="close" onclick={() => (question = shuttingOut(client))}>{t("page-revoke-own-links")}</Button>
<Confirm bind:question />
