<!-- The ways to open the analysis board, and my studies. -->
<script lang="ts">
  import { gameCatalogue, serverInfo } from "../api/about";
  import { explain } from "../api/request";
  import Bar from "../controls/Bar.svelte";
  import Callout from "../controls/Callout.svelte";
  import { t } from "../text/wording";
  import NewBoard from "./NewBoard.svelte";
  import StudyList from "./StudyList.svelte";

  const about = Promise.all([gameCatalogue(), serverInfo()]);
  let editing = $state(false);
</script>

<svelte:head><title>{t("page-analysis")} · {t("page-karibu")}</title></svelte:head>

{#if !editing}<Bar><h1>{t("page-analysis")}</h1></Bar>{/if}
{#await about then [catalogue, server]}
  <div class={{ front: !editing }} role={editing ? undefined : "main"}>
    <NewBoard games={catalogue.games} mostBytes={server.limits.file_bytes} bind:editing />
    {#if !editing}<StudyList />{/if}
  </div>
{:catch error}
  <main class="front"><Callout icon="warning"><p role="alert">{explain(error)}</p></Callout></main>
{/await}

<style>
  .front {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(340px, 100%), 1fr));
    gap: var(--space-5);
    align-items: start;
    max-width: 1040px;
    margin-inline: auto;
    padding: clamp(16px, 3vw, 32px) var(--space-4);
  }
</style>
