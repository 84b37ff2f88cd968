<!-- Home: my tables, and the games. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { gameCatalogue, serverInfo } from "../api/about";
  import { explain } from "../api/request";
  import type { Catalogue, GameInfo, SavedGame, ServerInfo } from "../api/schema";
  import { reported } from "../controls/toasts.svelte";
  import Button from "../controls/Button.svelte";
  import Callout from "../controls/Callout.svelte";
  import Confirm, { type Question } from "../controls/Confirm.svelte";
  import LookUp from "../lookup/LookUp.svelte";
  import { leavingQuestion } from "../friends/leaving";
  import { t } from "../text/wording";
  import GameCard from "./GameCard.svelte";
  import { Listing, type Listed } from "./listing.svelte";
  import Masthead from "./Masthead.svelte";
  import { openTable } from "../table/opening";
  import OpenRecord from "./OpenRecord.svelte";
  import type { Company } from "../table/plan";
  import SetUp from "./SetUp.svelte";
  import TableList from "./TableList.svelte";

  const REFRESH_MS = 15_000;

  const listing = new Listing();
  let about = $state.raw<{ catalogue: Catalogue; server: ServerInfo }>();
  let problem = $state("");
  let setUp = $state.raw<{ game: GameInfo; company: Company; saved?: SavedGame } | null>(null);
  let lookingUp = $state<string | null>(null);
  let question = $state.raw<Question | null>(null);

  const running = $derived(listing.tables?.filter(({ status }) => status !== "over") ?? []);
  const finished = $derived(listing.tables?.filter(({ status }) => status === "over") ?? []);
  // A bot does not mind waiting.
  const awaited = $derived(running.filter((table) => table.my_turn && !table.private).length);

  async function refresh() {
    try {
      const [catalogue, server] = await Promise.all([gameCatalogue(), serverInfo(), listing.refresh()]);
      about ??= { catalogue, server };
      problem = "";
    } catch (error) {
      problem = explain(error);
    }
  }

  onMount(() => {
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  });

  function resume(saved: SavedGame) {
    const { game, players, record } = saved;
    if (saved.over)
      reported(openTable({ game, record, seats: Array(players).fill("me"), reactions: "asked" }));
    else setUp = { game: about!.catalogue.games.find(({ name }) => name === game)!, company: "bots", saved };
  }

  function ondelete(table: Listed) {
    question = leavingQuestion(table, () => reported(listing.remove(table)));
  }
</script>

<svelte:head><title>{t("page-tab-home", { count: awaited })}</title></svelte:head>
<svelte:document onvisibilitychange={() => document.hidden || refresh()} />

<div class="home">
  <Masthead />
  <main>
    {#if problem}
      <Callout icon="warning">
        <p role="alert">{problem}</p>
        {#snippet actions()}<Button size="small" onclick={refresh}>{t("page-try-again")}</Button>{/snippet}
      </Callout>
    {/if}
    {#if about}
      <TableList title={t("page-in-progress")} tables={running} few={Math.max(4, awaited)} {ondelete} />
      <div class="games">
        {#each about.catalogue.games as game (game.name)}
          <GameCard
            {game}
            onplay={(company) => (setUp = { game, company })}
            onrules={() => (lookingUp = game.name)}
          />
        {/each}
      </div>
      <TableList title={t("page-finished")} tables={finished} few={6} {ondelete} />
      <div class="more">
        <OpenRecord mostBytes={about.server.limits.file_bytes} onread={resume} />
        {#if listing.more}<Button onclick={() => reported(listing.extend())}>
            {t("page-load-older")}
          </Button>{/if}
      </div>
    {/if}
  </main>
  {#if about}
    <footer class="note">
      {about.catalogue.games.map(({ name }) => t(`${name}-credit`)).join(" ")}
      {t("page-unofficial")}
    </footer>
  {/if}
</div>

{#if setUp && about}
  <SetUp {...setUp} levels={about.catalogue.bots} server={about.server} onclose={() => (setUp = null)} />
{/if}
{#if lookingUp}<LookUp game={lookingUp} rules="standard" onclose={() => (lookingUp = null)} />{/if}
<Confirm bind:question />

<style>
  .home {
    --measure: 1040px;
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    min-height: 100dvh;
  }
  main {
    display: grid;
    grid-template-columns: minmax(0, var(--measure));
    gap: var(--space-5);
    place-content: start center;
    padding-inline: var(--space-4);
  }
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(340px, 100%), 1fr));
    gap: var(--space-5);
  }
  .more {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    justify-content: center;
  }
  footer {
    padding: var(--space-5) var(--space-4);
    font-size: 0.8125rem;
    text-align: center;
  }
</style>
