<!-- The whole page: home, one table, or the lessons. -->
<script lang="ts">
  import { club } from "../api/club.svelte";
  import LinkCheck from "../friends/LinkCheck.svelte";
  import Home from "../home/Home.svelte";
  import { renewNotices } from "../settings/notices.svelte";
  import { preferences } from "../settings/preferences.svelte";
  import MessageScreen from "../controls/MessageScreen.svelte";
  import TablePage from "../room/TablePage.svelte";
  import { catalogue, withMessages } from "../text/catalogue.svelte";
  import { t } from "../text/wording";
  import { route } from "../navigation/route.svelte";
  import { whereabouts } from "../navigation/whereabouts.svelte";
  import Toast from "../controls/Toast.svelte";

  route.read();
  $effect(() => {
    document.documentElement.dataset.theme = preferences.theme;
  });
  $effect(() => {
    void catalogue.language;
    void renewNotices();
  });
</script>

<svelte:window onpopstate={() => route.travelled()} />
<svelte:document onclick={(event) => route.intercept(event)} />

{#key route.arrivals}
  {#if route.table}
    <LinkCheck id={route.table}><TablePage id={route.table} /></LinkCheck>
  {:else if route.learn}
    {#await withMessages(import("../learn/Learn.svelte"), "learn", "lessons") then { default: Learn }}
      <Learn path={route.learn} />
    {:catch}
      <MessageScreen title={t("page-learn")} text={t("page-unreachable")} />
    {/await}
  {:else if route.analysis}
    {#await withMessages(import("../analysis/Analysis.svelte"), "analysis", "editor") then { default: Analysis }}
      <Analysis path={route.analysis} />
    {:catch}
      <MessageScreen title={t("page-analysis")} text={t("page-unreachable")} />
    {/await}
  {:else if route.cardboard}
    {#await withMessages(import("../cardboard/Cardboard.svelte"), "follow", "editor") then { default: Cardboard }}
      <Cardboard path={route.cardboard} />
    {:catch}
      <MessageScreen title={t("page-follow-title")} text={t("page-unreachable")} />
    {/await}
  {:else if route.club}
    {#await withMessages(import("../club/Club.svelte"), "club") then { default: Club }}
      <Club path={route.club} />
    {:catch}
      <MessageScreen title={t("page-club")} text={t("page-unreachable")} />
    {/await}
  {:else}
    <Home>
      {#snippet forMembers()}
        {#await withMessages(import("../club/lobby/Challenges.svelte"), "lobby", "clocks") then { default: Challenges }}
          <Challenges />
        {:catch}
          <!-- The lobby shows them too. -->
        {/await}
      {/snippet}
    </Home>
  {/if}
{/key}
{#if whereabouts.entries || club.me}
  {#await withMessages(import("../club/tournaments/Usher.svelte"), "tournaments") then { default: Usher }}
    <Usher />
  {:catch}
    <!-- The tournament's own page still leads to the table. -->
  {/await}
{/if}
<Toast />
