<!-- One tournament: where it stands, my part in it, the standings and the tables. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { club } from "../../api/club.svelte";
  import { saveFile } from "../../api/record";
  import { request } from "../../api/request";
  import Button from "../../controls/Button.svelte";
  import Callout from "../../controls/Callout.svelte";
  import { reported } from "../../controls/toasts.svelte";
  import { t } from "../../text/wording";
  import Panel from "../Panel.svelte";
  import Banner from "./Banner.svelte";
  import MyPart from "./MyPart.svelte";
  import Organising from "./Organising.svelte";
  import Projector from "./Projector.svelte";
  import Regulations from "./Regulations.svelte";
  import Rounds from "./Rounds.svelte";
  import Standings from "./Standings.svelte";
  import { Watched } from "./watched.svelte";
  import { isClosed, pathOf } from "./words";

  let { id, projected }: { id: string; projected: boolean } = $props();

  const watched = new Watched(untrack(() => id));
  const tournament = $derived(watched.state);
  onMount(() => watched.start());

  async function saveStandings(name: string) {
    const text = await request<string>("GET", `${watched.path}/standings.csv`);
    // Reading it as text has dropped the mark by which Excel knows UTF-8.
    saveFile(`${name}.csv`, `\ufeff${text}`);
  }
</script>

{#if watched.failure}
  <p role="alert">{watched.failure}</p>
{:else if tournament && projected}
  <Projector {tournament} now={watched.now} stale={watched.stale} />
{:else}
  {#if watched.stale}<Callout icon="warning">{t("page-reconnecting")}</Callout>{/if}
  {#if tournament}
    <Banner {tournament} now={watched.now}>
      {#if !isClosed(tournament)}<MyPart {tournament} {watched} />{/if}
    </Banner>
    {#if club.me?.organiser && !isClosed(tournament)}<Organising {tournament} {watched} />{/if}
    <Panel title={t(tournament.round ? "page-tournament-standings" : "page-tournament-signed-up")}>
      {#snippet actions()}
        <Button size="small" icon="eye" href="{pathOf(id)}/projector">
          {t("page-tournament-projector")}
        </Button>
        {#if tournament.round}
          <Button size="small" icon="save" onclick={() => reported(saveStandings(tournament.plan.name))}>
            {t("page-tournament-csv")}
          </Button>
        {/if}
      {/snippet}
      <Standings {tournament} />
    </Panel>
    {#if tournament.latest_round}<Rounds latest={tournament.latest_round} path={watched.path} />{/if}
    <Regulations {tournament} />
  {/if}
{/if}
