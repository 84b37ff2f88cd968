<!-- Where members find each other: a game for me, open tables, who is here and games to watch. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import { gameCatalogue } from "../../api/about";
  import { club } from "../../api/club.svelte";
  import Button from "../../controls/Button.svelte";
  import Callout from "../../controls/Callout.svelte";
  import { t } from "../../text/wording";
  import Door from "../account/Door.svelte";
  import GameRow from "../GameRow.svelte";
  import Panel from "../Panel.svelte";
  import Challenges from "./Challenges.svelte";
  import FindGame from "./FindGame.svelte";
  import ListedRow from "./ListedRow.svelte";
  import { lobby } from "./lobby.svelte";
  import { Search } from "./search.svelte";
  import { termsText } from "./terms";
  import WhoIsHere from "./WhoIsHere.svelte";

  const search = new Search();
  onDestroy(() => void search.stop());

  const mayPlay = $derived(!!club.me && !club.me.suspended);
  const shown = $derived(lobby.state);
</script>

<Challenges />
{#if lobby.unreachable}<Callout icon="warning">{t("page-unreachable")}</Callout>{/if}
{#await gameCatalogue() then { games }}
  <div class="lobby">
    {#if mayPlay}<FindGame {games} {search} />{:else if !club.me}<Door />{/if}
    {#if shown}
      <div class="stack">
        <Panel title={t("page-lobby-tables")}>
          {#if shown.tables.length || shown.wanted.length}
            <ul>
              {#each shown.wanted as { terms, waiting } (JSON.stringify(terms))}
                <GameRow game={terms.game} facts={termsText(terms)}>
                  <b>{t("page-lobby-wanted", { count: waiting })}</b>
                  {#snippet actions()}
                    {#if mayPlay}
                      <Button kind="primary" onclick={() => (search.start(terms), scrollTo(0, 0))}>
                        {t("page-play")}
                      </Button>
                    {/if}
                  {/snippet}
                </GameRow>
              {/each}
              {#each shown.tables as table (table.id)}<ListedRow {table} mayJoin={mayPlay} />{/each}
            </ul>
          {:else}
            <p class="note">{t("page-lobby-no-tables")}</p>
          {/if}
        </Panel>
        {#if mayPlay}<WhoIsHere here={shown.here} {games} />{/if}
        <Panel title={t("page-lobby-to-watch")}>
          {#if shown.watch.length}
            <ul>
              {#each shown.watch as table (table.id)}<ListedRow {table} mayJoin={false} />{/each}
            </ul>
          {:else}
            <p class="note">{t("page-lobby-nothing-to-watch")}</p>
          {/if}
        </Panel>
      </div>
    {/if}
  </div>
{:catch}
  <p role="alert">{t("page-unreachable")}</p>
{/await}

<style>
  .lobby {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    align-items: start;
  }
  @media (min-width: 860px) {
    .lobby {
      grid-template-columns: 400px minmax(0, 1fr);
    }
  }
</style>
