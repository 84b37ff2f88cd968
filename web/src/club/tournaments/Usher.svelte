<!-- Takes me to my table when a round begins, from any page, or tells me why I have none. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { asMe, club } from "../../api/club.svelte";
  import { isPassing } from "../../api/request";
  import type { MyTournament, MyTournaments } from "../../api/schema";
  import { playerInterrupted } from "../../browser/presses";
  import { recall, remember } from "../../browser/storage";
  import Button from "../../controls/Button.svelte";
  import Callout from "../../controls/Callout.svelte";
  import { reported, toast } from "../../controls/toasts.svelte";
  import { route } from "../../navigation/route.svelte";
  import { whereabouts } from "../../navigation/whereabouts.svelte";
  import { t } from "../../text/wording";
  import { follow } from "./following";
  import Progress from "./Progress.svelte";
  import { newsOf, reception } from "./ushering";
  import { duration, pathOf } from "./words";

  const REMEMBERED = 50;

  whereabouts.Progress = Progress;

  let tournaments = $state.raw<MyTournament[]>([]);
  /** Each table is brought up once, so that the player may leave it again. */
  let known = $state.raw(recall<string[]>("tournament-tables", [], "sessionStorage"));
  let read = $state.raw(recall<string[]>("tournament-news", []));

  const member = $derived(club.me?.name);
  // A table that has only just been opened has not said yet that I play there.
  const playing = $derived(
    whereabouts.playing || tournaments.some(({ table }) => table && table === route.table),
  );
  const place = $derived({ table: route.table, playing, club: route.club });
  const fresh = $derived(tournaments.filter(({ table }) => table && !known.includes(table)));
  const offered = $derived(fresh.find((each) => reception(each, place) === "offer"));
  const news = $derived(
    tournaments.map((each) => newsOf(each, place)).find((each) => each && !read.includes(each.key)),
  );

  /** Says whether to listen on. A tournament over days has its own page ask again. */
  function hear(heard: MyTournament[]): boolean {
    const isLive = heard.some(({ live }) => live);
    tournaments = heard;
    whereabouts.noteEntered(isLive);
    return isLive;
  }

  function settle(table: string | null) {
    known = [...known, table!].slice(-REMEMBERED);
    remember("tournament-tables", known, "sessionStorage");
  }

  function markRead(key: string) {
    read = [...read, key].slice(-REMEMBERED);
    remember("tournament-news", read);
  }

  function visit({ id }: MyTournament, key: string) {
    markRead(key);
    route.go(pathOf(id));
  }

  async function comeBack({ id }: MyTournament) {
    if (!(await reported(asMe("PUT", `/tournaments/${id}/entry`)))) return;
    whereabouts.mayHaveEntered();
    toast(t("page-tournament-back-in"));
  }

  function go({ table, name, round, first_move_seconds: seconds }: MyTournament) {
    settle(table);
    playerInterrupted();
    route.go(`/t/${table}`);
    const words = t("page-tournament-round-begun", { name, round });
    toast(seconds ? `${words} ${t("page-tournament-first-move", { time: duration(seconds) })}` : words);
  }

  $effect(() => {
    void [whereabouts.entries, member];
    return untrack(() =>
      follow<MyTournaments>("/tournaments/mine", {
        heard: (answer) => hear(answer.tournaments),
        failed: (error) => isPassing(error) || hear([]),
      }),
    );
  });

  $effect(() => {
    const here = fresh.find(({ table }) => table === place.table);
    const due = fresh.find((each) => reception(each, place) === "go");
    untrack(() => (here ? settle(here.table) : due && go(due)));
  });
</script>

<!-- A phone that wakes may hold a dead request, or its owner may have signed up elsewhere meanwhile. -->
<svelte:document onvisibilitychange={() => document.hidden || whereabouts.mayHaveEntered()} />

{#if offered}
  <div role="alert">
    <Callout icon="trophy" ondismiss={() => settle(offered.table)}>
      {t("page-tournament-round-begun", offered)}
      {#snippet actions()}
        <Button kind="primary" size="small" onclick={() => go(offered)}>{t("page-tournament-go")}</Button>
      {/snippet}
    </Callout>
  </div>
{:else if news}
  {const { kind, key, mine } = $derived(news)}
  <div role="alert">
    <Callout icon="trophy" ondismiss={() => markRead(key)}>
      {t(`page-tournament-news-${kind}`, { name: mine.name, round: mine.round })}
      {#snippet actions()}
        {#if kind === "no-show"}
          <Button kind="primary" size="small" onclick={() => comeBack(mine)}>
            {t("page-tournament-come-back")}
          </Button>
        {:else}
          <Button size="small" onclick={() => visit(mine, key)}>
            {t("page-to-tournament")}
          </Button>
        {/if}
      {/snippet}
    </Callout>
  </div>
{/if}

<style>
  div {
    position: fixed;
    top: calc(var(--bar-height) + var(--space-1));
    left: 50%;
    z-index: 50;
    width: min(520px, 100vw - 16px);
    border-radius: var(--radius-2);
    box-shadow: var(--shadow-3);
    translate: -50%;
  }
</style>
