<!-- Making invitations to the club, and withdrawing them. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { serverInfo } from "../../api/about";
  import { asMe } from "../../api/club.svelte";
  import type { IssuedLink, OpenInvitation, OpenInvitations } from "../../api/schema";
  import Button from "../../controls/Button.svelte";
  import Choice from "../../controls/Choice.svelte";
  import { reported } from "../../controls/toasts.svelte";
  import QrCode from "../../friends/QrCode.svelte";
  import ShareField from "../../friends/ShareField.svelte";
  import { t } from "../../text/wording";
  import { date } from "../dates";
  import Form from "../Form.svelte";
  import Panel from "../Panel.svelte";
  import Row from "../Row.svelte";

  let { onchange }: { onchange: () => void } = $props();
  let open = $state.raw<OpenInvitation[]>([]);
  let uses = $state(1);
  let made = $state.raw<{ id: string; url: string }>();

  async function refresh() {
    open = (await reported(asMe<OpenInvitations>("GET", "/organiser/invitations")))?.invitations ?? open;
  }

  async function invite() {
    const { url } = await serverInfo();
    const { id, secret } = await asMe<IssuedLink>("POST", "/organiser/invitations", { body: { uses } });
    made = { id, url: `${url}/club/join#invitation=${secret}` };
    onchange();
    await refresh();
  }

  async function withdraw(id: string) {
    await asMe("DELETE", `/organiser/invitations/${id}`);
    if (made?.id === id) made = undefined;
    onchange();
    await refresh();
  }

  onMount(refresh);
</script>

<Panel title={t("page-organiser-invitations")}>
  <Form action={t("page-organiser-invite")} send={invite}>
    <Choice legend={t("page-organiser-uses")} options={[1, 10, 50, 200]} label={String} bind:value={uses} />
  </Form>
  {#if made}
    <ShareField
      label={t("page-organiser-invitation")}
      text={made.url}
      note={t("page-organiser-shown-once")}
    />
    <QrCode text={made.url} />
  {/if}
  {#if open.length}
    <ul>
      {#each open as { id, uses_left, expires_at } (id)}
        <Row
          text={t("page-organiser-uses-left", { count: uses_left })}
          note={t("page-organiser-until", { date: date(expires_at) })}
        >
          <Button size="small" onclick={() => reported(withdraw(id))}>{t("page-organiser-withdraw")}</Button>
        </Row>
      {/each}
    </ul>
  {/if}
</Panel>
