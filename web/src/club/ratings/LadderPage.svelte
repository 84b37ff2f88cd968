<!-- The club's members in order of rating, for one game. -->
<script lang="ts">
  import { gameCatalogue } from "../../api/about";
  import { withPrefix } from "../../browser/prefix";
  import Choice from "../../controls/Choice.svelte";
  import { route } from "../../navigation/route.svelte";
  import { t } from "../../text/wording";
  import Challenges from "../lobby/Challenges.svelte";
  import { rememberGame, startingTerms } from "../lobby/terms";
  import LadderTable from "./LadderTable.svelte";

  let { path }: { path: string[] } = $props();

  function choose(game: string) {
    rememberGame(game);
    history.replaceState(history.state, "", withPrefix(`/club/ladder/${game}`));
    route.club = ["ladder", game];
  }
</script>

<Challenges />
{#await gameCatalogue() then { games }}
  {const names = games.map(({ name }) => name)}
  {const game = $derived(names.includes(path[0]) ? path[0] : startingTerms(games).game)}
  <div class="stack">
    <Choice
      bare
      legend={t("page-lobby-game")}
      options={names}
      label={(name) => t(`${name}-title`)}
      bind:value={() => game, choose}
    />
    {#key game}<LadderTable {game} />{/key}
  </div>
{:catch}
  <p role="alert">{t("page-unreachable")}</p>
{/await}

<style>
  div {
    justify-self: center;
    width: min(100%, 720px);
  }
</style>
