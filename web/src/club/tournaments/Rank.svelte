<!-- A rank. The first three are medals once the tournament is over. -->
<script lang="ts">
  import type { TournamentStanding, TournamentState } from "../../api/schema";

  let { standing, tournament }: { standing: TournamentStanding; tournament: TournamentState } = $props();
  const medal = $derived(tournament.status === "over" && standing.points > 0 && standing.rank <= 3);
</script>

<span data-medal={medal ? standing.rank : undefined}>{standing.rank}</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1.7em;
    height: 1.7em;
    border-radius: 50%;
    font-weight: 600;
    line-height: 1;
  }
  [data-medal] {
    background: var(--tan);
    color: var(--ink);
  }
  [data-medal="1"] {
    background: var(--gold);
  }
  [data-medal="2"] {
    background: var(--mist);
  }
</style>
