<!-- A game's puzzles: the next for me, today's, and all of them by grade. -->
<script lang="ts">
  import type { PuzzleInfo } from "../api/schema";
  import { withPrefix } from "../browser/prefix";
  import Button from "../controls/Button.svelte";
  import Icon from "../controls/Icon.svelte";
  import { t } from "../text/wording";
  import { nextPuzzle, offered, puzzleOfTheDay } from "./choosing";
  import Section from "./Section.svelte";
  import { addressOf, markOf } from "./syllabus";

  let { game, puzzles }: { game: string; puzzles: PuzzleInfo[] } = $props();

  const LABELS = {
    open: "page-learn-puzzle",
    done: "page-learn-puzzle-solved",
    helped: "page-learn-puzzle-helped",
  };

  const markFor = (id: string) => markOf(game, "puzzles", id);
  const tiles = $derived(
    [...offered(puzzles), ...puzzles.filter(({ id, retired }) => retired && markFor(id))].map(
      (puzzle, index) => ({
        ...puzzle,
        group: puzzle.retired ? t("page-puzzle-retired") : t("page-learn-grade", { grade: puzzle.grade }),
        number: index + 1,
        mark: markFor(puzzle.id) ?? ("open" as const),
      }),
    ),
  );
  const groups = $derived([...new Set(tiles.map(({ group }) => group))]);
  const next = $derived(nextPuzzle(puzzles, markFor));
  const daily = $derived(puzzleOfTheDay(puzzles, new Date()));
  const tally = (some: typeof tiles) => ({
    done: some.filter(({ mark }) => mark === "done").length,
    count: some.length,
  });
</script>

<Section title={t("page-learn-puzzles")} tally={tally(tiles)} about={t("page-learn-puzzles-about")}>
  <div class="ways">
    {#if next}
      <Button kind="primary" icon="play" href={addressOf(game, "puzzles", next.id)}>
        {t("page-puzzle-for-me")}
      </Button>
    {/if}
    {#if daily}
      {const solved = $derived(markFor(daily.id) === "done")}
      <Button icon={solved ? "check" : "clock"} href={addressOf(game, "puzzles", daily.id)}>
        {t(solved ? "page-puzzle-daily-solved" : "page-puzzle-daily")}
      </Button>
    {/if}
  </div>
  {#each groups as group (group)}
    {const members = $derived(tiles.filter((tile) => tile.group === group))}
    <details open={members.some(({ id }) => id === next?.id)}>
      <summary>{group} <span class="note">{t("page-learn-count", tally(members))}</span></summary>
      <ol>
        {#each members as { id, number, mark, proved } (id)}
          <li>
            <a
              href={withPrefix(addressOf(game, "puzzles", id))}
              class={mark}
              aria-label={t(LABELS[mark], { number })}
              title={t(proved ? "page-puzzle-proved" : "page-puzzle-measured")}
            >
              {#if mark === "done"}<Icon name="check" />{:else}{number}{/if}
              {#if proved}<span class="star"></span>{/if}
            </a>
          </li>
        {/each}
      </ol>
    </details>
  {/each}
</Section>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(var(--touch), 1fr));
    gap: 6px;
    margin-top: var(--space-2);
  }
  li a {
    position: relative;
    display: grid;
    place-items: center;
    height: var(--touch);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-2);
    background: var(--raised);
    box-shadow: var(--shadow-1);
    color: inherit;
    font-weight: 600;
    text-decoration: none;
  }
  li a:hover {
    box-shadow: var(--lit-ring);
  }
  li .done {
    border-color: transparent;
    background: var(--good);
    color: var(--surface);
  }
  li .helped {
    border: 2px dashed var(--good);
    color: var(--good);
  }
  .star {
    position: absolute;
    top: 2px;
    right: 2px;
    width: 11px;
    height: 11px;
    background: var(--accent-text);
    clip-path: polygon(50% 0, 63% 35%, 100% 38%, 71% 61%, 81% 98%, 50% 77%, 19% 98%, 29% 61%, 0 38%, 37% 35%);
  }
  .done .star {
    background: currentColor;
  }
  .ways {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  .ways > :global(*) {
    flex: 1 1 auto;
  }
  summary {
    padding-block: 6px;
    font-weight: 600;
    cursor: pointer;
  }
  summary .note {
    margin-left: var(--space-2);
    font-weight: 400;
  }
</style>
