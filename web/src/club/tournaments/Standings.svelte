<!-- The standings, or before the start those who have signed up. -->
<script lang="ts">
  import { club } from "../../api/club.svelte";
  import type { TournamentState } from "../../api/schema";
  import { withPrefix } from "../../browser/prefix";
  import { t } from "../../text/wording";
  import { profilePath } from "../screens";
  import Rank from "./Rank.svelte";
  import Scores from "./Scores.svelte";
  import { figure, nameOf, points } from "./words";

  let { tournament }: { tournament: TournamentState } = $props();
</script>

{#snippet player(name: string | null, rating: number)}
  {#if name}<a href={withPrefix(profilePath(name))}>{name}</a>{:else}{nameOf(name)}{/if}
  <span class="note">{rating}</span>
{/snippet}

{#if !tournament.standings.length}
  <p class="note">{t("page-tournament-nobody")}</p>
{:else if !tournament.round}
  <ol>
    {#each tournament.standings as { name, rating }, index (index)}
      <li class={{ me: name === club.me?.name }}>{@render player(name, rating)}</li>
    {/each}
  </ol>
{:else}
  <table>
    <thead>
      <tr>
        <th scope="col"><span class="visually-hidden">{t("page-tournament-rank")}</span></th>
        <th scope="col" class="player">{t("page-tournament-player")}</th>
        <th scope="col">{t("page-tournament-points")}</th>
        {#each tournament.tie_breaks as name, index (name)}
          <th scope="col" class={{ lesser: index }}>
            <abbr title={t(`page-tournament-${name}`)}>{t(`page-tournament-${name}-short`)}</abbr>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each tournament.standings as standing, index (standing.name ?? index)}
        <tr class={{ me: standing.name === club.me?.name }}>
          <td class="rank"><Rank {standing} {tournament} /></td>
          <th scope="row" class="player">
            <div>
              <span class="name">
                {@render player(standing.name, standing.rating)}
                {#if standing.withdrawn}<span class="note">· {t("page-tournament-withdrawn")}</span>{/if}
              </span>
              <Scores {standing} {tournament} linked />
            </div>
          </th>
          <td class="points">{points(standing.points)}</td>
          {#each standing.tie_breaks as value, index (index)}
            <td class={["note", { lesser: index }]}>{figure(value)}</td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(200px, 100%), 1fr));
    gap: var(--space-1);
  }
  li {
    padding: 6px var(--space-2);
    border-radius: var(--radius-1);
    overflow-wrap: anywhere;
  }
  a {
    color: inherit;
    font-weight: 600;
    text-decoration: none;
  }
  a:hover {
    text-decoration: underline;
  }
  table {
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 6px clamp(4px, 1.2vw, 12px);
    font-weight: 400;
    text-align: end;
    white-space: nowrap;
  }
  thead th {
    color: var(--muted);
    font-size: var(--text-s);
    font-weight: 600;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  .me {
    background: var(--chosen-wash);
  }
  .rank {
    padding-right: 0;
  }
  .player {
    width: 100%;
    overflow-wrap: anywhere;
    text-align: start;
    white-space: normal;
  }
  .player div {
    display: flex;
    flex-wrap: wrap;
    gap: 2px var(--space-3);
    align-items: center;
  }
  .name {
    flex: 1 1 11em;
  }
  .points {
    font-size: 1.125rem;
    font-weight: 700;
  }
  @media (max-width: 420px) {
    .lesser:last-child {
      display: none;
    }
  }
</style>
