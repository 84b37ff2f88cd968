<!-- What an organiser can do about one member. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { serverInfo } from "../../api/about";
  import { asMe } from "../../api/club.svelte";
  import { explain } from "../../api/request";
  import type { Account, IssuedLink } from "../../api/schema";
  import Button from "../../controls/Button.svelte";
  import Dialog from "../../controls/Dialog.svelte";
  import Switch from "../../controls/Switch.svelte";
  import ShareField from "../../friends/ShareField.svelte";
  import { t } from "../../text/wording";
  import Field from "../Field.svelte";
  import Form from "../Form.svelte";

  interface Props {
    member: Account;
    onchange: (old: Account, now: Account) => void;
    onclose: () => void;
  }

  let { member, onchange, onclose }: Props = $props();
  const old = untrack(() => member);
  const path = `/organiser/members/${encodeURIComponent(old.name)}`;
  const body = $state({ name: old.name, muted: old.muted, suspended: old.suspended, reason: "" });
  let link = $state.raw<Promise<string>>();

  async function save() {
    onchange(old, await asMe<Account>("PATCH", path, { body: { ...body, reason: body.reason.trim() } }));
    onclose();
  }

  async function issueLink(): Promise<string> {
    const { url } = await serverInfo();
    const { secret } = await asMe<IssuedLink>("POST", `${path}/password-link`);
    onchange(old, old);
    return `${url}/club/password#link=${secret}`;
  }
</script>

<Dialog title={old.name} {onclose}>
  <div class="stack">
    <Form action={t("page-organiser-save")} send={save}>
      <Field label={t("page-club-name")} autocomplete="off" bind:value={body.name} />
      <Switch
        label={t("page-organiser-mute")}
        note={t("page-organiser-mute-text")}
        bind:checked={body.muted}
      />
      <Switch
        label={t("page-organiser-suspend")}
        note={t("page-organiser-suspend-text")}
        bind:checked={body.suspended}
      />
      {#if body.muted !== old.muted || body.suspended !== old.suspended}
        <Field
          label={t("page-organiser-reason")}
          autocomplete="off"
          required={false}
          bind:value={body.reason}
        />
      {/if}
    </Form>
    <hr />
    {#if link}
      {#await link then url}
        <ShareField label={t("page-organiser-link")} text={url} note={t("page-organiser-link-text")} />
      {:catch error}
        <p role="alert">{explain(error)}</p>
      {/await}
    {:else}
      <Button icon="link" onclick={() => (link = issueLink())}>{t("page-organiser-issue-link")}</Button>
    {/if}
  </div>
</Dialog>

<style>
  hr {
    margin: 0;
    border: 0;
    border-top: 1px solid var(--line);
  }
</style>
