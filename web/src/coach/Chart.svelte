<!-- The chances of winning, turn by turn. It is a slider too, which takes the table to a turn. -->
<script lang="ts">
  import type { Moment, Verdict } from "../api/schema";
  import { t } from "../text/wording";
  import { percent } from "./figures";

  interface Props {
    moments: Moment[];
    verdict: Verdict;
    names: string[];
    /** The number of moves that the table shows. */
    at: number;
    go: (at: number) => void;
    /** As low as it can be, to leave room for the table. */
    slim?: boolean;
  }

  let { moments, verdict, names, at, go, slim = false }: Props = $props();

  const last = $derived(moments.length - 1);
  const momentAt = (move: number) =>
    Math.max(
      0,
      moments.findLastIndex((moment) => moment.at <= move),
    );
  const shown = $derived(momentAt(at));
  const x = (place: number) => (100 * place) / Math.max(1, last);
  const y = (place: number, seat = verdict.seat) => 100 * (1 - moments[place].chances[seat]);
  const curve = (seat: number) => moments.map((_, place) => `${x(place)},${y(place, seat)}`).join(" ");
  // Of two players, one's curve is the other's upside down.
  const rivals = $derived(names.length > 2 ? [...names.keys()].filter((seat) => seat !== verdict.seat) : []);
  const reading = $derived(
    t(shown === last ? "page-coach-chance-at-end" : "page-coach-chance-at", {
      turn: shown + 1,
      chance: percent(moments[shown].chances[verdict.seat]),
    }),
  );
</script>

<div class={["head", { slim }]}>
  <h3>{t("page-coach-chances")}</h3>
  <b aria-hidden="true">{reading}</b>
</div>
<div class={["chart", { slim }]}>
  <div class="scale" aria-hidden="true">
    {#each [1, 0.5, 0] as chance (chance)}<span>{percent(chance)}</span>{/each}
  </div>
  <div class="plot">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <polygon points="0,100 {curve(verdict.seat)} {x(last)},100" />
      <path class="even" d="M0 50H100" />
      {#each rivals as seat (seat)}<polyline
          points={curve(seat)}
          style:stroke="var(--player-{seat})"
        />{/each}
      <polyline class="own" points={curve(verdict.seat)} />
      <path d="M{x(shown)} 0V100" />
    </svg>
    <span class="now" style:left="{x(shown)}%" style:top="{y(shown)}%"></span>
    {#each verdict.mistakes as mistake, rank (mistake.at)}
      {const place = $derived(momentAt(mistake.at))}
      <span
        class="mistake"
        aria-hidden="true"
        style:left="{x(place)}%"
        style:top="{y(place)}%"
        style:z-index={9 - rank}
      >
        {rank + 1}
      </span>
    {/each}
    <input
      type="range"
      max={last}
      value={shown}
      aria-label={t("page-coach-chances")}
      aria-valuetext={reading}
      oninput={({ currentTarget }) => go(moments[currentTarget.valueAsNumber].at)}
    />
    <span class="focus-ring"></span>
  </div>
</div>
{#if rivals.length && !slim}
  <ul>
    {#each rivals as seat (seat)}
      <li style:--seat="var(--player-{seat})">
        {names[seat]} <b>{percent(moments[shown].chances[seat])}</b>
      </li>
    {/each}
  </ul>
{/if}

<style>
  .head {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    align-items: baseline;
    justify-content: space-between;
    margin-bottom: var(--space-3);
  }
  h3 {
    font-size: var(--text-m);
  }
  .head b {
    color: var(--chosen);
    font-variant-numeric: tabular-nums;
  }
  .chart {
    display: grid;
    grid-template: 116px / auto minmax(0, 1fr);
    gap: 10px;
    margin-right: var(--space-1);
  }
  .head.slim {
    margin-bottom: 7px;
  }
  .slim h3 {
    font-size: inherit;
  }
  .chart.slim {
    grid-template-rows: clamp(44px, 7.5dvh, 116px);
  }
  .scale {
    display: grid;
    align-content: space-between;
    margin-block: -0.5em;
    color: var(--muted);
    font-size: 0.6875rem;
    line-height: 1;
    text-align: end;
  }
  .plot {
    position: relative;
    background: var(--sunken);
    isolation: isolate;
  }
  svg,
  input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    overflow: visible;
  }
  polygon {
    fill: var(--chosen);
    fill-opacity: 0.2;
  }
  polyline,
  path {
    fill: none;
    stroke: var(--muted);
    stroke-linejoin: round;
    stroke-width: 1.25;
    vector-effect: non-scaling-stroke;
  }
  .even {
    stroke: var(--line-strong);
    stroke-dasharray: 3 4;
  }
  .own {
    stroke: var(--chosen);
    stroke-width: 2.5;
  }
  .now,
  .mistake {
    position: absolute;
    width: 10px;
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--chosen);
    box-shadow: 0 0 0 1.5px var(--surface);
    translate: -50% -50%;
  }
  .mistake {
    width: 16px;
    background: var(--red);
    color: var(--cream);
    font: 700 0.6875rem / 16px var(--font);
    text-align: center;
  }
  input {
    z-index: 10;
    clip-path: inset(0);
    appearance: none;
    cursor: pointer;
    opacity: 0;
    touch-action: pan-y;
  }
  /* With a thin thumb, the turn under the pointer is the one that is chosen. */
  input::-webkit-slider-thumb {
    width: 2px;
    height: 116px;
    appearance: none;
  }
  input::-moz-range-thumb {
    width: 2px;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    margin-top: var(--space-3);
    font-size: var(--text-xs);
    overflow-wrap: anywhere;
  }
  li::before {
    display: inline-block;
    width: 12px;
    margin-right: var(--space-1);
    border-top: 3px solid var(--seat);
    content: "";
    vertical-align: middle;
  }
</style>
