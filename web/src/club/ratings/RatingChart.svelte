<!-- A rating after each of its latest games. -->
<script lang="ts">
  import type { RatingPoint } from "../../api/schema";
  import { catalogue } from "../../text/catalogue.svelte";
  import { t } from "../../text/wording";
  import { gridLines } from "./figures";

  let { points }: { points: RatingPoint[] } = $props();

  const [HEIGHT, LEFT, MARGIN] = [160, 40, 10];
  let width = $state(300);
  let pointed = $state<number | null>(null);

  const ratings = $derived(points.map(({ rating }) => rating));
  const lines = $derived(gridLines(ratings));
  const step = $derived((width - LEFT - MARGIN) / Math.max(1, points.length - 1));
  const x = (index: number) => LEFT + index * step;
  const y = (rating: number) =>
    MARGIN + ((lines.at(-1)! - rating) / (lines.at(-1)! - lines[0])) * (HEIGHT - 2 * MARGIN);
  const curve = $derived(ratings.map((rating, index) => `${x(index)},${y(rating)}`).join(" "));
  const marked = $derived(pointed ?? points.length - 1);
  const { games, rating, at } = $derived(points[marked]);
  const date = $derived(new Intl.DateTimeFormat(catalogue.locale, { dateStyle: "medium" }).format(at * 1000));

  function point({ clientX, currentTarget }: PointerEvent & { currentTarget: Element }) {
    const index = Math.round((clientX - currentTarget.getBoundingClientRect().left - LEFT) / step);
    pointed = Math.max(0, Math.min(points.length - 1, index));
  }
</script>

<figure bind:clientWidth={width}>
  <svg
    height={HEIGHT}
    role="img"
    aria-label={t("page-ratings-chart", { first: `${ratings[0]}`, last: `${ratings.at(-1)}` })}
    onpointerdown={point}
    onpointermove={point}
    onpointerleave={({ pointerType }) => pointerType === "mouse" && (pointed = null)}
  >
    <polygon points="{LEFT},{y(lines[0])} {curve} {x(points.length - 1)},{y(lines[0])}" />
    {#each lines as line (line)}
      <line x1={LEFT} x2={width - MARGIN} y1={y(line)} y2={y(line)} />
      <text x={LEFT - 6} y={y(line) + 4}>{line}</text>
    {/each}
    <polyline points={curve} />
    <circle cx={x(marked)} cy={y(rating)} r="4.5" />
  </svg>
  <figcaption class="note">{t("page-ratings-point", { games, rating: `${rating}`, date })}</figcaption>
</figure>

<style>
  svg {
    display: block;
    width: 100%;
    touch-action: pan-y;
  }
  line {
    stroke: var(--line);
  }
  text {
    fill: var(--muted);
    font-size: var(--text-xs);
    text-anchor: end;
  }
  polygon {
    fill: var(--chosen-wash);
  }
  polyline {
    fill: none;
    stroke: var(--chosen);
    stroke-linejoin: round;
    stroke-width: 2.5;
  }
  circle {
    fill: var(--chosen);
  }
  figcaption {
    text-align: end;
  }
</style>
