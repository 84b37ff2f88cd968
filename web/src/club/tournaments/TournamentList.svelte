<!-- The club's tournaments: those to come or under way, and those that are over. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { asMe, club } from "../../api/club.svelte";
  import { explain } from "../../api/request";
  import type { ListedTournament, TournamentList } from "../../api/schema";
  import { withPrefix } from "../../browser/prefix";
  import Button from "../../controls/Button.svelte";
  import Icon from "../../controls/Icon.svelte";
  import { route } from "../../navigation/route.svelte";
  import { t } from "../../text/wording";
  import Panel from "../Panel.svelte";
  import PlanDialog from "./PlanDialog.svelte";
  import { isClosed, outcome, pathOf, terms, when } from "./words";

  const REFRESH_MS = 15_000;

  let pages = $state.raw<TournamentList[]>([]);
  let failure = $state<string | null>(null);
  let planning = $state(false);

  // One may have ended between two pages, and so be on both.
  const all = $derived(
    pages
      .flatMap((page) => page.tournaments)
      .filter((one, at, list) => list.findIndex(({ id }) => id === one.id) === at),
  );
  const open = $derived(all.filter((each) => !isClosed(each)));
  const closed = $derived(all.filter(isClosed));
  const next = $derived(pages.at(-1)?.next_offset);

  async function load(index: number, offset: number) {
    try {
      const page = await asMe<TournamentList>("GET", "/tournaments", { query: { offset } });
      [pages, failure] = [[...pages.slice(0, index), page, ...pages.slice(index + 1)], null];
    } catch (error) {
      failure = explain(error);
    }
  }

  onMount(() => {
    load(0, 0);
    const timer = setInterval(() => load(0, 0), REFRESH_MS);
    return () => clearInterval(timer);
  });

  function standing(tournament: ListedTournament): string {
    if (isClosed(tournament)) return outcome(tournament);
    return t(tournament.round ? "page-tournament-round" : "page-tournament-sign-up-open", tournament);
  }
</script>

{#snippet rows(tournaments: ListedTournament[])}
  <ul>
    {#each tournaments as tournament (tournament.id)}
      <li>
        <a href={withPrefix(pathOf(tournament.id))}>
          <span class={["emblem", tournament.status]}><Icon name="trophy" /></span>
          <span class="what">
            <b>{tournament.plan.name}</b>
            <span class="note">{terms(tournament.plan)}</span>
            <span class="note">
              {when(tournament.plan.starts_at)} · {t("page-tournament-players", {
                count: tournament.players,
              })}
            </span>
          </span>
          <span class="standing">
            <b>{standing(tournament)}</b>
            {#if tournament.entered && !isClosed(tournament)}
              <span class="entered"><Icon name="check" /> {t("page-tournament-entered")}</span>
            {/if}
          </span>
        </a>
      </li>
    {/each}
  </ul>
{/snippet}

<Panel title={t("page-tournaments")}>
  {#snippet actions()}
    {#if club.me?.organiser}
      <Button kind="primary" icon="plus" onclick={() => (planning = true)}>{t("page-tournament-new")}</Button>
    {/if}
  {/snippet}
  {#if failure}<p role="alert">{failure}</p>{/if}
  {#if open.length}
    {@render rows(open)}
  {:else if pages.length}
    <p class="note">{t("page-tournaments-none")}</p>
  {/if}
</Panel>
{#if closed.length}
  <Panel title={t("page-tournaments-past")}>
    {@render rows(closed)}
    {#if next}<Button onclick={() => load(pages.length, next)}>{t("page-tournaments-more")}</Button>{/if}
  </Panel>
{/if}
{#if planning}
  <PlanDialog
    onclose={() => (planning = false)}
    onsaved={({ tournament }) => route.go(pathOf(tournament.id))}
  />
{/if}

<style>
  ul {
    display: grid;
    gap: var(--space-2);
  }
  a {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) fit-content(40%);
    gap: var(--space-1) var(--space-3);
    align-items: center;
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-2);
    background: var(--raised);
    color: inherit;
    overflow-wrap: anywhere;
    text-decoration: none;
  }
  a:hover {
    border-color: var(--line-strong);
  }
  .emblem {
    display: grid;
    place-items: center;
    width: 44px;
    height: 44px;
    border-radius: 50%;
    background: var(--sunken);
    color: var(--muted);
    font-size: var(--text-l);
  }
  .sign-up {
    background: var(--teal);
    color: var(--cream);
  }
  .playing {
    background: var(--gold);
    color: var(--ink);
  }
  .what,
  .standing {
    display: grid;
  }
  .what b {
    font-size: 1.125rem;
  }
  .standing {
    font-size: var(--text-s);
    text-align: end;
  }
  .entered {
    color: var(--good);
  }
  @media (max-width: 520px) {
    a {
      grid-template-columns: auto minmax(0, 1fr);
    }
    .standing {
      grid-column: 2;
      text-align: start;
    }
  }
</style>
