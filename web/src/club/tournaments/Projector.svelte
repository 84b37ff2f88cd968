<!-- The standings, filling a screen that a room can read. A long list turns its own pages. -->
<script lang="ts">
  import { serverInfo } from "../../api/about";
  import type { TournamentState } from "../../api/schema";
  import Button from "../../controls/Button.svelte";
  import QrCode from "../../friends/QrCode.svelte";
  import { route } from "../../navigation/route.svelte";
  import { t } from "../../text/wording";
  import Rank from "./Rank.svelte";
  import Scores from "./Scores.svelte";
  import { figure, nameOf, pathOf, points, progress, terms } from "./words";

  let { tournament, now, stale }: { tournament: TournamentState; now: number; stale: boolean } = $props();

  const MOST_ROWS = 15;
  const FEWEST_ROWS = 8;
  const PAGE_SECONDS = 10;

  const id = $props.id();
  const server = serverInfo();
  let [width, height] = $state([1, 1]);

  const all = $derived(tournament.standings);
  const mostColumns = $derived(Math.min(3, Math.max(1, Math.round((1.5 * width) / height))));
  const pages = $derived(Math.max(1, Math.ceil(all.length / (mostColumns * MOST_ROWS))));
  const onPage = $derived(Math.ceil(all.length / pages));
  const columns = $derived(Math.max(1, Math.ceil(onPage / MOST_ROWS)));
  const rows = $derived(Math.max(FEWEST_ROWS, Math.ceil(onPage / columns)));
  const page = $derived(Math.floor(now / PAGE_SECONDS) % pages);
  const shown = $derived(all.slice(page * onPage, (page + 1) * onPage));
  /** Those who come late need it too, but the standings come first. */
  const showsCode = $derived(tournament.takes_entries && (!tournament.round || columns < mostColumns));
  const mostScores = $derived([10, 6, 3][showsCode ? columns : columns - 1]);
  const tieBreak = $derived(t(`page-tournament-${tournament.tie_breaks[0]}`));

  const leave = () => route.go(pathOf(tournament.id));

  /** A modal box keeps the page beneath out of reach. The screen must not go to sleep on it either. */
  function fill(dialog: HTMLDialogElement) {
    dialog.showModal();
    dialog.focus();
    const awake = navigator.wakeLock?.request("screen").catch(() => null);
    return () => void awake?.then((lock) => lock?.release());
  }
</script>

<svelte:window bind:innerWidth={width} bind:innerHeight={height} />

<dialog aria-labelledby={id} tabindex="-1" onclose={leave} {@attach fill}>
  <div class="head">
    <div>
      <h2 {id}>{tournament.plan.name}</h2>
      <p class="terms">{terms(tournament.plan)}</p>
    </div>
    <p class="progress">{stale ? t("page-reconnecting") : progress(tournament, now)}</p>
    <Button kind="quiet" icon="close" label={t("page-close")} onclick={leave} />
  </div>
  <div class="body">
    <ol style:--columns={columns} style:--rows={rows}>
      {#each shown as standing, index (standing.name ?? index)}
        <li class={{ gone: standing.withdrawn }}>
          <div>
            {#if tournament.round}<Rank {standing} {tournament} />{/if}
            <span class="name">{nameOf(standing.name)}</span>
            {#if tournament.round}
              <span class="scores"><Scores {standing} {tournament} most={mostScores} /></span>
              <b>{points(standing.points)}</b>
              <small>{figure(standing.tie_breaks[0])}</small>
            {:else}
              <small>{standing.rating}</small>
            {/if}
          </div>
        </li>
      {/each}
    </ol>
    {#if showsCode}
      {#await server then { url, reach }}
        {#if reach !== "device"}
          <figure>
            <QrCode text={url + pathOf(tournament.id)} />
            <figcaption>{t("page-tournament-scan")}</figcaption>
          </figure>
        {/if}
      {:catch}
        <!-- The list is of use without the code. -->
      {/await}
    {/if}
  </div>
  <p class="foot">
    <span>
      {t("page-tournament-players", { count: all.length })}
      {#if tournament.round}· {t("page-tournament-projector-key", { name: tieBreak })}{/if}
    </span>
    {#if pages > 1}<span>{t("page-tournament-page", { page: page + 1, pages })}</span>{/if}
  </p>
</dialog>

<style>
  dialog {
    --unit: min(1vh, 1.6vw);
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    width: 100vw;
    max-width: none;
    height: 100dvh;
    max-height: none;
    padding: 0;
    overflow: hidden;
    border: 0;
    background: var(--page);
    color: var(--text);
    font-variant-numeric: tabular-nums;
  }
  dialog[open] {
    display: grid;
  }
  .head {
    display: grid;
    grid-template-columns: minmax(0, 1fr) fit-content(50%) auto;
    gap: calc(2 * var(--unit));
    align-items: center;
    padding: calc(2 * var(--unit)) var(--unit) calc(2 * var(--unit)) calc(4 * var(--unit));
    background: var(--indigo);
    color: var(--cream);
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: calc(5.5 * var(--unit));
  }
  .terms {
    color: var(--sand);
    font-size: max(12px, 2.6 * var(--unit));
  }
  .progress {
    color: var(--gold);
    font-size: calc(4.2 * var(--unit));
    font-weight: 700;
    line-height: 1.15;
    text-align: end;
  }
  .body {
    display: flex;
    gap: calc(4 * var(--unit));
    padding: calc(2 * var(--unit)) calc(4 * var(--unit)) 0;
  }
  ol {
    display: grid;
    flex: 1;
    grid-auto-flow: column;
    grid-template: repeat(var(--rows), minmax(0, 1fr)) / repeat(var(--columns), minmax(0, 1fr));
    gap: calc(0.4 * var(--unit)) calc(2.5 * var(--unit));
  }
  li {
    container-type: size;
  }
  li div {
    --wrap: nowrap;
    display: flex;
    gap: 0.4em;
    align-items: center;
    height: 100%;
    padding-inline: 0.4em;
    border-radius: 0.3em;
    background: var(--raised);
    font-size: min(56cqh, 5.6cqw);
    white-space: nowrap;
  }
  .name {
    flex: 1;
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
  }
  .gone .name {
    color: var(--muted);
    font-weight: 400;
  }
  .scores {
    display: flex;
    font-size: 0.8em;
  }
  b,
  small {
    text-align: end;
  }
  b {
    min-width: 2.1em;
  }
  small {
    min-width: 2.6em;
    color: var(--muted);
    font-size: 0.7em;
  }
  figure {
    flex: 0 0 min(30vw, 55vh);
    align-self: center;
    font-size: calc(3.5 * var(--unit));
    font-weight: 600;
    text-align: center;
  }
  figure :global(svg) {
    width: 100%;
  }
  .foot {
    display: flex;
    gap: 1em;
    justify-content: space-between;
    padding: var(--unit) calc(4 * var(--unit));
    color: var(--muted);
    font-size: max(12px, 2.4 * var(--unit));
  }
</style>
