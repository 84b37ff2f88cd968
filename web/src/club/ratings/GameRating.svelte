<!-- A member's rating in one game, its chart, and their head-to-head results. -->
<script lang="ts">
  import { club } from "../../api/club.svelte";
  import type { Profile } from "../../api/schema";
  import { t } from "../../text/wording";
  import Panel from "../Panel.svelte";
  import { ratingText } from "./figures";
  import PlayerName from "./PlayerName.svelte";
  import RatingChart from "./RatingChart.svelte";

  let { profile, game }: { profile: Profile; game: string } = $props();

  const rating = $derived(profile.ratings[game]);
  const rivals = $derived.by(() => {
    const [mine, most] = [profile.against_me[game], profile.rivals[game]];
    return mine ? [mine, ...most.filter(({ name }) => name !== mine.name)] : most;
  });
</script>

<Panel title={t(`${game}-title`)}>
  <p class="headline">
    <b>{ratingText(rating)}</b>
    <span>
      {#if rating.rank}{t("page-ratings-ranked", { rank: rating.rank })}{:else if rating.provisional}{t(
          "page-ratings-provisional",
        )}{/if}
      <span class="note">{t("page-ratings-tally", { games: rating.games, wins: rating.wins })}</span>
    </span>
  </p>
  <RatingChart points={profile.charts[game]} />
  <table>
    <thead>
      <tr>
        <th class="rival" scope="col">{t("page-ratings-head-to-head")}</th>
        <th scope="col">{t("page-ratings-ahead")}</th>
        <th scope="col">{t("page-ratings-level")}</th>
        <th scope="col">{t("page-ratings-behind")}</th>
      </tr>
    </thead>
    <tbody>
      {#each rivals as { name, bot, ahead, level, behind }, index (index)}
        <tr class={{ me: name && name === club.me?.name }}>
          <th class="rival" scope="row"><PlayerName {name} {bot} /></th>
          <td class={{ more: ahead > behind }}>{ahead}</td>
          <td>{level}</td>
          <td class={{ more: behind > ahead }}>{behind}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</Panel>

<style>
  .headline {
    display: flex;
    gap: var(--space-4);
    align-items: center;
    font-weight: 600;
  }
  b {
    font-size: 2.5rem;
    line-height: 1;
  }
  .note {
    display: block;
    font-weight: 400;
  }
  table {
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  thead {
    color: var(--muted);
    font-size: var(--text-s);
  }
  th,
  td {
    padding: 6px;
    border-bottom: 1px solid var(--line);
    font-weight: inherit;
    text-align: end;
  }
  .rival {
    width: 100%;
    text-align: start;
  }
  .more {
    font-weight: 700;
  }
  .me {
    background: var(--lit-tint);
  }
</style>
