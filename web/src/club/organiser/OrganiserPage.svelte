<!-- Running the club: its name, who may join, its members, and the log. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { asMe, club } from "../../api/club.svelte";
  import type { OrganiserLog } from "../../api/schema";
  import Button from "../../controls/Button.svelte";
  import { reported } from "../../controls/toasts.svelte";
  import { t } from "../../text/wording";
  import Acts from "../Acts.svelte";
  import Columns from "../Columns.svelte";
  import Panel from "../Panel.svelte";
  import ClubForm from "./ClubForm.svelte";
  import Invitations from "./Invitations.svelte";
  import Roster from "./Roster.svelte";

  const FEW = 8;
  let log = $state.raw<OrganiserLog>({ entries: [], more: false });
  let shown = $state(FEW);

  async function readLog(offset = 0) {
    const found = await reported(asMe<OrganiserLog>("GET", "/organiser/log", { query: { offset } }));
    if (found) log = { ...found, entries: [...log.entries.slice(0, offset), ...found.entries] };
  }

  async function older() {
    if (shown >= log.entries.length) await readLog(log.entries.length);
    shown = log.entries.length;
  }

  const onchange = () => readLog();
  onMount(onchange);
</script>

<Columns>
  {#snippet first()}
    <ClubForm {onchange} />
    {#if club.info?.joining === "invited"}<Invitations {onchange} />{/if}
  {/snippet}
  {#snippet second()}
    <Roster {onchange} />
    <Panel title={t("page-organiser-log")}>
      <Acts entries={log.entries.slice(0, shown)} />
      {#if log.more || shown < log.entries.length}
        <Button onclick={older}>{t("page-organiser-show-more")}</Button>
      {/if}
    </Panel>
  {/snippet}
</Columns>
