<!-- Deletes my account, once I have read what that does and given my password. -->
<script lang="ts">
  import Dialog from "../../controls/Dialog.svelte";
  import { toast } from "../../controls/toasts.svelte";
  import { t } from "../../text/wording";
  import Field from "../Field.svelte";
  import Form from "../Form.svelte";
  import { deleteAccount } from "./session";

  let { onclose }: { onclose: () => void } = $props();
  let password = $state("");

  async function send() {
    await deleteAccount(password);
    toast(t("page-account-deleted"));
  }
</script>

<Dialog title={t("page-account-delete")} {onclose}>
  <Form action={t("page-account-delete-for-good")} danger {send}>
    <p>{t("page-account-delete-text")}</p>
    <Field label={t("page-club-password")} password autocomplete="current-password" bind:value={password} />
  </Form>
</Dialog>
