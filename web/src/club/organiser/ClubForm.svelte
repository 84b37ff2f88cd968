<!-- The club's name, and how people join it. -->
<script lang="ts">
  import { serverInfo } from "../../api/about";
  import { asMe, club } from "../../api/club.svelte";
  import type { ClubChange } from "../../api/schema";
  import Choice from "../../controls/Choice.svelte";
  import { reported, toast } from "../../controls/toasts.svelte";
  import ShareField from "../../friends/ShareField.svelte";
  import { t } from "../../text/wording";
  import Field from "../Field.svelte";
  import Form from "../Form.svelte";
  import Panel from "../Panel.svelte";

  let { onchange }: { onchange: () => void } = $props();
  let name = $state(club.info?.name ?? "");
  const joining = $derived(club.info?.joining ?? "open");

  async function change(body: ClubChange) {
    await asMe("PATCH", "/organiser/club", { body });
    await club.refresh();
    onchange();
  }
</script>

<Panel title={t("page-club")}>
  <Form
    action={t("page-organiser-save")}
    send={() => change({ name }).then(() => toast(t("page-organiser-saved")))}
  >
    <Field label={t("page-organiser-club-name")} autocomplete="off" bind:value={name} />
  </Form>
  <Choice
    legend={t("page-organiser-joining")}
    options={["open", "invited"] as const}
    label={(option) => t(`page-organiser-joining-${option}`)}
    bind:value={() => joining, (joining) => reported(change({ joining }))}
  />
  {#if joining === "open"}
    {#await reported(serverInfo()) then server}
      {#if server}<ShareField label={t("page-organiser-join-link")} text="{server.url}/club/join" />{/if}
    {/await}
  {/if}
</Panel>
