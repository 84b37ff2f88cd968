<!-- A member: their ratings and their games. With no name in the address, it is my own. -->
<script lang="ts">
  import { gameCatalogue } from "../../api/about";
  import { asMe, club } from "../../api/club.svelte";
  import { explain } from "../../api/request";
  import type { Profile } from "../../api/schema";
  import Button from "../../controls/Button.svelte";
  import { catalogue } from "../../text/catalogue.svelte";
  import { t } from "../../text/wording";
  import BlockButton from "../account/BlockButton.svelte";
  import Door from "../account/Door.svelte";
  import ChallengeDialog from "../lobby/ChallengeDialog.svelte";
  import Challenges from "../lobby/Challenges.svelte";
  import GameRating from "./GameRating.svelte";
  import Results from "./Results.svelte";

  let { path }: { path: string[] } = $props();

  const name = $derived(path[0] ?? club.me?.name);
  const load = () =>
    Promise.all([asMe<Profile>("GET", `/members/${encodeURIComponent(name)}`), gameCatalogue()]);
  let loading = $derived(name ? load() : null);
  let challenging = $state(false);

  const month = (time: number) =>
    new Intl.DateTimeFormat(catalogue.locale, { month: "long", year: "numeric" }).format(time * 1000);
</script>

<Challenges />
{#if loading}
  {#await loading then [profile, { games }]}
    {const played = $derived(games.map((game) => game.name).filter((game) => game in profile.ratings))}
    <header>
      <div>
        <h2><bdi>{profile.name}</bdi></h2>
        <p class="note">{t("page-ratings-member-since", { date: month(profile.joined_at) })}</p>
      </div>
      {#if club.me && !club.me.suspended && club.me.name !== profile.name}
        <Button kind="primary" icon="flag" onclick={() => (challenging = true)}>
          {t("page-lobby-challenge")}
        </Button>
        <BlockButton name={profile.name} />
      {/if}
    </header>
    {#if played.length}
      <div class="games">
        {#each played as game (game)}<GameRating {profile} {game} />{/each}
      </div>
    {/if}
    {#key profile}<Results name={profile.name} onvoid={() => (loading = load())} />{/key}
    {#if challenging}<ChallengeDialog
        name={profile.name}
        {games}
        onclose={() => (challenging = false)}
      />{/if}
  {:catch error}
    <p role="alert">{explain(error)}</p>
  {/await}
{:else}
  <Door />
{/if}

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    align-items: center;
  }
  header div {
    flex: 1 1 auto;
  }
  h2 {
    font-size: var(--text-xl);
    overflow-wrap: anywhere;
  }
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 380px), 1fr));
    gap: var(--space-4);
  }
</style>
