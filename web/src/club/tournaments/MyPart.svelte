<!-- My part in a tournament that is not over: entering, my table, and withdrawing. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { club } from "../../api/club.svelte";
  import type { TournamentState } from "../../api/schema";
  import { canNotify } from "../../browser/notifications";
  import Button from "../../controls/Button.svelte";
  import Confirm, { type Question } from "../../controls/Confirm.svelte";
  import { whereabouts } from "../../navigation/whereabouts.svelte";
  import NoticesSwitch from "../../settings/NoticesSwitch.svelte";
  import { preferences } from "../../settings/preferences.svelte";
  import { t } from "../../text/wording";
  import Door from "../account/Door.svelte";
  import type { Watched } from "./watched.svelte";

  let { tournament, watched }: { tournament: TournamentState; watched: Watched } = $props();
  let question = $state.raw<Question | null>(null);
  let signingIn = $state(false);
  const mayOfferNotices = canNotify() && !preferences.notices;

  const mine = $derived(club.me && tournament.standings.find(({ name }) => name === club.me?.name));
  const latest = $derived(mine?.scores.at(-1));
  const table = $derived(latest?.kind === "playing" ? latest.table : null);
  const isIn = $derived(!!mine && !mine.withdrawn);

  const situation = $derived.by(() => {
    if (table) return isIn ? "playing" : "last-game";
    if (!mine) return !tournament.takes_entries ? "closed" : tournament.round ? "late" : "open";
    if (mine.withdrawn) return mine.withdrawn;
    if (tournament.round && tournament.round >= tournament.rounds) return "done";
    if (latest?.kind === "bye" && tournament.next_round_at === null) return "bye";
    return tournament.plan.clock.days ? "in-days" : "in";
  });

  $effect(() => {
    if (isIn) void [table, untrack(() => whereabouts.mayHaveEntered())];
  });

  const enter = () => watched.change("PUT", "/entry");
  const leave = () => watched.change("DELETE", "/entry");

  // Whoever pressed "Sign in to enter" takes it that they are in.
  $effect(() => {
    if (!signingIn || !club.me) return;
    signingIn = false;
    untrack(() => mine || enter());
  });

  function withdraw() {
    if (!tournament.round) return leave();
    const [title, text] = [t("page-tournament-withdraw-title"), t("page-tournament-withdraw-text")];
    question = { title, text, yes: t("page-tournament-withdraw"), act: leave };
  }
</script>

<div>
  <p role="status">
    {t(`page-tournament-me-${situation}`)}
    {#if mine && tournament.round}
      <b>{t("page-tournament-my-place", { rank: mine.rank, count: tournament.players })}</b>
    {/if}
  </p>
  {#if table}
    <Button kind="primary" icon="play" href="/t/{table}">{t("page-tournament-go")}</Button>
  {/if}
  {#if isIn}
    {#if situation !== "done"}<Button onclick={withdraw}>{t("page-tournament-withdraw")}</Button>{/if}
  {:else if !club.me && tournament.takes_entries}
    {#if !signingIn}
      <Button kind="primary" onclick={() => (signingIn = true)}>{t("page-tournament-sign-in")}</Button>
    {/if}
  {:else if (mine || tournament.takes_entries) && !club.me?.suspended}
    <Button kind={table ? "plain" : "primary"} onclick={enter}>
      {t(mine ? "page-tournament-come-back" : "page-tournament-enter")}
    </Button>
  {/if}
</div>
<Confirm bind:question />
{#if mayOfferNotices && (situation === "in" || situation === "in-days")}
  <div class="notices"><NoticesSwitch /></div>
{/if}
{#if signingIn && !club.me}
  <div><Door /></div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    align-items: center;
    padding: var(--space-3) clamp(var(--space-4), 3vw, var(--space-5));
  }
  .notices {
    display: block;
    padding-top: 0;
  }
  p {
    flex: 1 1 18em;
  }
</style>
