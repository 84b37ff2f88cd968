<!-- Where a one-time link leads: choosing a new password. -->
<script lang="ts">
  import { explain, request } from "../../api/request";
  import type { LinkOwner } from "../../api/schema";
  import Callout from "../../controls/Callout.svelte";
  import { route } from "../../navigation/route.svelte";
  import { t } from "../../text/wording";
  import Field from "../Field.svelte";
  import Form from "../Form.svelte";
  import Entrance from "./Entrance.svelte";
  import { enter, linked } from "./session";

  const link = linked("link") || "none";
  let password = $state("");

  async function send() {
    await enter("/password-reset", { link, password });
    route.dropFragment();
    route.go("/club");
  }
</script>

<Entrance title={t("page-club-choose-password")}>
  {#await request<LinkOwner>("POST", "/password-link", { body: { link } }) then { name }}
    <Form action={t("page-club-set-password")} {send}>
      <Field label={t("page-club-name")} name="username" autocomplete="username" readonly value={name} />
      <Field
        label={t("page-club-new-password")}
        note={t("page-club-password-rule")}
        password
        autocomplete="new-password"
        bind:value={password}
      />
    </Form>
  {:catch error}
    <Callout icon="warning"><p role="alert">{explain(error)}</p></Callout>
  {/await}
</Entrance>
