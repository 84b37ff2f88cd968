<!-- Home: my tables, and the games. -->
<script lang="ts">
  import { onMount, type Snippet } from "svelte";
  import { gameCatalogue, serverInfo } from "../api/about";
  import { signedInAs } from "../api/keys";
  import { explain } from "../api/request";
  import type { Catalogue, GameInfo, SavedGame, ServerInfo, TableSummary } from "../api/schema";
  import { reported } from "../controls/toasts.svelte";
  import Button from "../controls/Button.svelte";
  import Callout from "../controls/Callout.svelte";
  import Confirm, { type Question } from "../controls/Confirm.svelte";
  import LookUp from "../lookup/LookUp.svelte";
  import { leavingQuestion } from "../friends/leaving";
  import { t } from "../text/wording";
  import DamagedTables from "./DamagedTables.svelte";
  import GameCard from "./GameCard.svelte";
  import KeyOffer from "./KeyOffer.svelte";
  import { Listing } from "./listing.svelte";
  import Masthead from "./Masthead.svelte";
  import { openTable } from "../table/opening";
  import { openStudy } from "../table/studies";
  import OpenSaved from "./OpenSaved.svelte";
  import { namesItsSeats, savedSeats } from "./saved";
  import { sorted, details, title } from "./summary";
  import { savedTable, type Company } from "../table/plan";
  import SetUp from "./SetUp.svelte";
  import TableList from "./TableList.svelte";

  const REFRESH_MS = 15_000;

  /** `forMembers`: what the club has to tell a member, above their tables. */
  let { forMembers }: { forMembers: Snippet } = $props();

  const listing = new Listing();
  let about = $state.raw<{ catalogue: Catalogue; server: ServerInfo }>();
  let member = $state(!!signedInAs());
  let problem = $state("");
  let setUp = $state.raw<{ game: GameInfo; company: Company; saved?: SavedGame } | null>(null);
  let opening = $state(false);
  let pasted = $state("");
  let lookingUp = $state<string | null>(null);
  let question = $state.raw<Question | null>(null);

  const { waiting, running, finished } = $derived(sorted(listing.tables));

  async function refresh() {
    try {
      const [catalogue, server] = await Promise.all([gameCatalogue(), serverInfo(), listing.refresh()]);
      about ??= { catalogue, server };
      member = !!signedInAs();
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
    opening = false;
    const game = about!.catalogue.games.find(({ name }) => name === saved.game)!;
    if (saved.is_study) reported(openStudy({ record: saved.record, keep: true, at: 0 }));
    else if (saved.over && namesItsSeats(saved))
      reported(openTable(savedTable(saved, savedSeats(saved, ""))));
    else setUp = { game, company: "bots", saved };
  }

  function ondelete(table: TableSummary) {
    const asked = leavingQuestion(table, () => reported(listing.remove(table.id)));
    question = { ...asked, text: `${title(table)} (${details(table).join(" · ")}). ${asked.text}` };
  }

  function deleteDamaged(id: string) {
    const act = () => reported(listing.remove(id));
    question = {
      title: t("page-erase-title"),
      text: t("page-damaged-delete-text"),
      yes: t("page-delete"),
      act,
    };
  }
</script>

<svelte:head>
  <title
    >{t(waiting.every((table) => table.my_turn) ? "page-tab-home" : "page-tab-home-waiting", {
      count: waiting.length,
    })}</title
  >
</svelte:head>
<svelte:document onvisibilitychange={() => document.hidden || refresh()} />

<div class="home">
  <Masthead {member} />
  <main>
    {#if problem}
      <Callout icon="warning">
        <p role="alert">{problem}</p>
        {#snippet actions()}<Button size="small" onclick={refresh}>{t("page-try-again")}</Button>{/snippet}
      </Callout>
    {/if}
    {#if about}
      <KeyOffer onswitch={refresh} />
      {#if member}{@render forMembers()}{/if}
      <TableList title={t("page-waiting-for-you")} tables={waiting} few={Infinity} {ondelete} />
      <TableList title={t("page-in-progress")} tables={running} few={4} {ondelete} />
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
      <DamagedTables ids={listing.damaged} ondelete={deleteDamaged} />
      <div class="more">
        <Button icon="branch" href="/analysis">{t("page-analysis")}</Button>
        <Button icon="open" onclick={() => (opening = true)}>{t("page-open-record")}</Button>
        <Button icon="log" href="/cardboard">{t("page-follow-title")}</Button>
        {#if !member}<Button icon="people" href="/club">{t("page-club")}</Button>{/if}
        {#if listing.more}<Button onclick={() => reported(listing.extend())}>
            {t("page-load-older")}
          </Button>{/if}
      </div>
      <details class="note">
        <summary>{t("page-game-missing")}</summary>
        <p>{member ? "" : t("page-game-missing-text")} {t("page-seat-lost-how")}</p>
      </details>
    {/if}
  </main>
  {#if about}
    <footer class="note">
      {about.catalogue.games.map(({ name }) => t(`${name}-credit`)).join(" ")}
      {t("page-unofficial")}
    </footer>
  {/if}
</div>

{#if opening && about}
  <OpenSaved
    mostBytes={about.server.limits.file_bytes}
    bind:text={pasted}
    onread={resume}
    onclose={() => (opening = false)}
  />
{/if}
{#if setUp && about}
  <SetUp
    {...setUp}
    levels={[...about.catalogue.bots, ...setUp.game.own_bots]}
    server={about.server}
    onclose={() => (setUp = null)}
  />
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
  details {
    max-width: 60ch;
    margin-inline: auto;
    text-align: center;
  }
  summary {
    padding-block: var(--space-1);
    cursor: pointer;
  }
  footer {
    padding: var(--space-5) var(--space-4);
    font-size: 0.8125rem;
    text-align: center;
  }
</style>
