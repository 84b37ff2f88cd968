<!-- Signing in, or joining. -->
<script lang="ts">
  import { club } from "../../api/club.svelte";
  import { switchOwnerKey } from "../../api/keys";
  import { request } from "../../api/request";
  import type { MemberKey } from "../../api/schema";
  import Button from "../../controls/Button.svelte";
  import { reported } from "../../controls/toasts.svelte";
  import { t } from "../../text/wording";
  import Panel from "../Panel.svelte";

  let name = $state("");
  let password = $state("");

  async function enter(path: string) {
    switchOwnerKey((await request<MemberKey>("POST", path, { body: { name, password } })).key);
    await club.refresh();
  }
</script>

<Panel title={t("page-club-sign-in")}>
  <label>{t("page-club-name")} <input type="text" bind:value={name} /></label>
  <label>{t("page-club-password")} <input type="password" bind:value={password} /></label>
  <Button kind="primary" onclick={() => reported(enter("/sign-in"))}>{t("page-club-sign-in")}</Button>
  <Button onclick={() => reported(enter("/members"))}>{t("page-club-join")}</Button>
</Panel>
