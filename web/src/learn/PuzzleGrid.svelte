<!-- A game's puzzles, by grade. -->
<script lang="ts">
  import type { PuzzleInfo } from "../api/schema";
  import { withPrefix } from "../browser/prefix";
  import Icon from "../controls/Icon.svelte";
  import { t } from "../text/wording";
  import Section from "./Section.svelte";
  import { addressOf, markOf } from "./syllabus";

  let { game, puzzles }: { game: string; puzzles: PuzzleInfo[] } = $props();

  const LABELS = {
    open: "page-learn-puzzle",
    done: "page-learn-puzzle-solved",
    helped: "page-learn-puzzle-helped",
  };

  const tiles = $derived(
    puzzles.map(({ id, grade }, index) => ({
      id,
      grade,
      number: index + 1,
      mark: markOf(game, "puzzles", id) ?? ("open" as const),
    })),
  );
  const grades = $derived([...new Set(puzzles.map(({ grade }) => grade))]);
</script>

<Section
  title={t("page-learn-puzzles")}
  tally={{ done: tiles.filter(({ mark }) => mark === "done").length, count: tiles.length }}
  about={t("page-learn-puzzles-about")}
>
  {#each grades as grade (grade)}
    <div>
      <h3 class="caption">{t("page-learn-grade", { grade })}</h3>
      <ol>
        {#each tiles.filter((tile) => tile.grade === grade) as { id, number, mark } (id)}
          <li>
            <a
              href={withPrefix(addressOf(game, "puzzles", id))}
              class={mark}
              aria-label={t(LABELS[mark], { number })}
            >
              {#if mark === "done"}<Icon name="check" />{:else}{number}{/if}
            </a>
          </li>
        {/each}
      </ol>
    </div>
  {/each}
</Section>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(8, minmax(0, 1fr));
    gap: var(--space-2);
  }
  a {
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
  a:hover {
    box-shadow: var(--lit-ring);
  }
  .done {
    border-color: transparent;
    background: var(--good);
    color: var(--surface);
  }
  .helped {
    border: 2px dashed var(--good);
    color: var(--good);
  }
  @media (width < 460px) {
    ol {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }
  }
</style>
