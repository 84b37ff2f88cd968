<!-- Everything under /club/tournaments. -->
<script lang="ts">
  import TournamentList from "./TournamentList.svelte";
  import TournamentPage from "./TournamentPage.svelte";

  let { path }: { path: string[] } = $props();
</script>

{#if path.length}
  <TournamentPage id={path[0]} projected={path[1] === "projector"} />
{:else}
  <TournamentList />
{/if}
