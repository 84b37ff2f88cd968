<!-- My password, sign-ins, blocks and data. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { asMe } from "../../api/club.svelte";
  import { saveFile } from "../../api/record";
  import type { Account, OwnAccount } from "../../api/schema";
  import Button from "../../controls/Button.svelte";
  import Callout from "../../controls/Callout.svelte";
  import { reported } from "../../controls/toasts.svelte";
  import { date } from "../dates";
  import { t } from "../../text/wording";
  import Acts from "../Acts.svelte";
  import Columns from "../Columns.svelte";
  import Panel from "../Panel.svelte";
  import Blocks from "./Blocks.svelte";
  import DeleteDialog from "./DeleteDialog.svelte";
  import PasswordDialog from "./PasswordDialog.svelte";
  import { signOut } from "./session";
  import SignIns from "./SignIns.svelte";

  let { me }: { me: Account } = $props();
  let account = $state.raw<OwnAccount>();
  let dialog = $state<"password" | "delete" | null>(null);

  async function refresh() {
    account = (await reported(asMe<OwnAccount>("GET", "/account"))) ?? account;
  }

  async function download() {
    // A member with many games may wait longer than a request usually may.
    const data = await asMe("GET", "/account/data", { signal: new AbortController().signal });
    saveFile("karibu-data.json", JSON.stringify(data, null, 2));
  }

  onMount(refresh);
</script>

{#if me.muted}<Callout icon="chat">{t("page-account-muted")}</Callout>{/if}
<Columns>
  {#snippet first()}
    <Panel title={me.name}>
      <p class="note">
        {t(me.organiser ? "page-account-organiser" : "page-account-member", { date: date(me.joined_at) })}
      </p>
      <div class="buttons">
        <Button onclick={() => (dialog = "password")}>{t("page-account-change-password")}</Button>
        <Button icon="leave" onclick={() => reported(signOut())}>{t("page-account-sign-out")}</Button>
      </div>
    </Panel>
    {#if account}<SignIns signIns={account.sign_ins} onchange={refresh} />{/if}
  {/snippet}
  {#snippet second()}
    {#if account}
      <Blocks blocked={account.blocked} onchange={refresh} />
      {#if account.acts.length}
        <Panel title={t("page-account-acts")}><Acts entries={account.acts} /></Panel>
      {/if}
      <Panel title={t("page-account-data")}>
        <p class="note">{t("page-account-data-text")}</p>
        <div class="buttons">
          <Button icon="save" onclick={() => reported(download())}>{t("page-account-download")}</Button>
          <Button icon="trash" onclick={() => (dialog = "delete")}>{t("page-account-delete")}</Button>
        </div>
      </Panel>
    {/if}
  {/snippet}
</Columns>
{#if dialog === "password"}<PasswordDialog
    name={me.name}
    onchange={refresh}
    onclose={() => (dialog = null)}
  />{/if}
{#if dialog === "delete"}<DeleteDialog onclose={() => (dialog = null)} />{/if}

<style>
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  .buttons > :global(*) {
    flex: 1 1 auto;
  }
</style>
