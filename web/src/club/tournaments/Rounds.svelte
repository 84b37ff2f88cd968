<!-- One round's tables: the latest, or an earlier one that is asked for. -->
<script lang="ts">
  import { club } from "../../api/club.svelte";
  import { request } from "../../api/request";
  import type { TournamentRound } from "../../api/schema";
  import { withPrefix } from "../../browser/prefix";
  import Button from "../../controls/Button.svelte";
  import { reported } from "../../controls/toasts.svelte";
  import { joined, t } from "../../text/wording";
  import Panel from "../Panel.svelte";
  import { nameOf, points } from "./words";

  let { latest, path }: { latest: TournamentRound; path: string } = $props();
  let earlier = $state.raw<TournamentRound | null>(null);
  const round = $derived(earlier ?? latest);

  async function show(number: number) {
    if (number === latest.number) earlier = null;
    else earlier = (await reported(request<TournamentRound>("GET", `${path}/rounds/${number}`))) ?? earlier;
  }
</script>

<Panel title={t("page-tournament-round", { round: round.number })}>
  {#snippet actions()}
    {#if latest.number > 1}
      <Button
        size="small"
        icon="back"
        label={t("page-tournament-round-before")}
        disabled={round.number === 1}
        onclick={() => show(round.number - 1)}
      />
      <Button
        size="small"
        icon="forward"
        label={t("page-tournament-round-after")}
        disabled={!earlier}
        onclick={() => show(round.number + 1)}
      />
    {/if}
  {/snippet}
  <ul>
    {#each round.matches as match, index (match.table)}
      <li>
        <a
          href={withPrefix(`/t/${match.table}`)}
          class={{ running: !match.over, mine: match.seats.some(({ name }) => name === club.me?.name) }}
        >
          <span class="line note">
            <span>{t("page-tournament-table", { number: index + 1 })}</span>
            {#if match.void}
              {t("page-tournament-void")}
            {:else if !match.over}
              <b>{t("page-tournament-playing")}</b>
            {/if}
          </span>
          {#each match.seats as seat, number (number)}
            <span class="line">
              <span>{nameOf(seat.name)}</span>
              {#if seat.no_show}
                <span class="note">{t("page-tournament-no-show")}</span>
              {:else if seat.points !== null && !match.void}
                <b>{points(seat.points)}</b>
              {/if}
            </span>
          {/each}
        </a>
      </li>
    {/each}
  </ul>
  {#if round.byes.length}
    <p class="note">{t("page-tournament-byes", { names: joined(round.byes.map(nameOf)) })}</p>
  {/if}
</Panel>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(210px, 100%), 1fr));
    gap: var(--space-2);
  }
  a {
    display: block;
    height: 100%;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-2);
    background: var(--raised);
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    border-color: var(--line-strong);
  }
  .mine {
    background: var(--chosen-wash);
  }
  .running .note b {
    color: var(--accent-text);
  }
  .line {
    display: flex;
    gap: var(--space-2);
    align-items: baseline;
    white-space: nowrap;
  }
  .line > :first-child {
    flex: 1;
    overflow-wrap: anywhere;
    white-space: normal;
  }
</style>
