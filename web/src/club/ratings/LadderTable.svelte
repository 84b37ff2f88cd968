<!-- One game's ladder, with the bots below the members, to measure oneself by. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { asMe, club } from "../../api/club.svelte";
  import { explain } from "../../api/request";
  import type { Ladder, Rung } from "../../api/schema";
  import Button from "../../controls/Button.svelte";
  import Icon from "../../controls/Icon.svelte";
  import { t } from "../../text/wording";
  import Panel from "../Panel.svelte";
  import { ratingText } from "./figures";
  import PlayerName from "./PlayerName.svelte";

  let { game }: { game: string } = $props();

  let ladder = $state.raw<Ladder | null>(null);
  let problem = $state("");

  const members = $derived(ladder?.members ?? []);
  const provisional = $derived(members.filter((rung) => rung.provisional));
  const ranked = $derived(members.filter((rung) => !rung.provisional));
  // The stronger level comes first when two have the same rating.
  const bots = $derived(
    Object.entries(ladder?.bots ?? {})
      .reverse()
      .sort(([, one], [, other]) => other - one),
  );

  async function extend() {
    try {
      const page = await asMe<Ladder>("GET", `/ladders/${game}`, { query: { offset: members.length } });
      const added = page.members.filter(({ name }) => !members.some((rung) => rung.name === name));
      [ladder, problem] = [{ ...page, members: [...members, ...added] }, ""];
    } catch (error) {
      problem = explain(error);
    }
  }

  onMount(extend);
</script>

{#snippet row(rung: Rung)}
  <tr class={{ me: rung.name === club.me?.name }}>
    <td class="rank"><span class={{ podium: rung.rank && rung.rank <= 3 }}>{rung.rank}</span></td>
    <th scope="row"><PlayerName name={rung.name} /></th>
    <td><b>{ratingText(rung)}</b></td>
    <td>{rung.games}</td>
    <td>{rung.wins}</td>
  </tr>
{/snippet}

<Panel title={t("page-ratings-ladder-of", { game: t(`${game}-title`) })}>
  {#if ladder}
    {#if !members.length}<p>{t("page-ratings-empty-ladder")}</p>{/if}
    <table>
      <thead>
        <tr>
          <th class="rank" scope="col"><span class="visually-hidden">{t("page-ratings-rank")}</span></th>
          <th class="name" scope="col">{t("page-ratings-player")}</th>
          <th scope="col">{t("page-ratings-rating")}</th>
          <th scope="col">{t("page-ratings-games")}</th>
          <th scope="col">{t("page-ratings-wins")}</th>
        </tr>
      </thead>
      <tbody>
        {#each ranked as rung (rung.name)}{@render row(rung)}{/each}
      </tbody>
      {#if provisional.length}
        <tbody>
          <tr><th class="group" colspan="5" scope="rowgroup">{t("page-ratings-provisional")}</th></tr>
          {#each provisional as rung (rung.name)}{@render row(rung)}{/each}
        </tbody>
      {/if}
      <tbody>
        <tr><th class="group" colspan="5" scope="rowgroup">{t("page-ratings-bots")}</th></tr>
        {#each bots as [level, rating] (level)}
          <tr class="bot">
            <td class="rank"><Icon name="bot" /></td>
            <th scope="row">{t("page-bot", { level })}</th>
            <td>{rating}</td>
            <td colspan="2"></td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#if ladder.more}<Button onclick={extend}>{t("page-ratings-more")}</Button>{/if}
    <p class="note">{t("page-ratings-explained")}</p>
  {/if}
  {#if problem}<p role="alert">{problem}</p>{/if}
</Panel>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: var(--space-2) clamp(var(--space-1), 1.5vw, var(--space-3));
    border-bottom: 1px solid var(--line);
    font-weight: inherit;
    text-align: end;
  }
  tbody th,
  .name {
    width: 100%;
    text-align: start;
  }
  thead,
  .bot {
    color: var(--muted);
    font-size: var(--text-s);
  }
  .bot > * {
    padding-block: var(--space-1);
  }
  .rank {
    padding-inline: 2px;
    text-align: center;
  }
  .rank span {
    display: inline-block;
    min-width: 26px;
    line-height: 26px;
  }
  .podium {
    border-radius: 50%;
    background: var(--gold);
    color: var(--ink);
    font-weight: 700;
  }
  .me {
    background: var(--lit-tint);
  }
  .group {
    padding-top: var(--space-5);
    font-weight: 700;
  }
</style>
