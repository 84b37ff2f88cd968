<!-- Changes my password. -->
<script lang="ts">
  import { asMe } from "../../api/club.svelte";
  import Dialog from "../../controls/Dialog.svelte";
  import { toast } from "../../controls/toasts.svelte";
  import { t } from "../../text/wording";
  import Field from "../Field.svelte";
  import Form from "../Form.svelte";

  let { name, onchange, onclose }: { name: string; onchange: () => void; onclose: () => void } = $props();
  const body = $state({ password: "", new_password: "" });

  async function send() {
    await asMe("POST", "/account/password", { body });
    toast(t("page-account-password-changed"));
    onchange();
    onclose();
  }
</script>

<Dialog title={t("page-account-change-password")} {onclose}>
  <Form action={t("page-club-set-password")} {send}>
    <!-- A password manager learns from this whose password it is. -->
    <input type="text" autocomplete="username" value={name} hidden />
    <Field
      label={t("page-account-present-password")}
      password
      autocomplete="current-password"
      data-autofocus
      bind:value={body.password}
    />
    <Field
      label={t("page-club-new-password")}
      note={t("page-club-password-rule")}
      password
      autocomplete="new-password"
      bind:value={body.new_password}
    />
  </Form>
</Dialog>
