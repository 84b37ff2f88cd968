<!-- A game's lessons in order, with the next one lit. -->
<script lang="ts">
  import type { LessonInfo } from "../api/schema";
  import { withPrefix } from "../browser/prefix";
  import { t } from "../text/wording";
  import Section from "./Section.svelte";
  import Medallion from "./Medallion.svelte";
  import { addressOf, markOf } from "./syllabus";

  let { game, lessons, next }: { game: string; lessons: LessonInfo[]; next?: LessonInfo } = $props();

  const done = $derived(lessons.filter(({ name }) => markOf(game, "lessons", name)));
</script>

<Section title={t("page-learn-lessons")} tally={{ done: done.length, count: lessons.length }}>
  <ol>
    {#each lessons as lesson, index (lesson.name)}
      <li>
        <a
          href={withPrefix(addressOf(game, "lessons", lesson.name))}
          aria-current={lesson === next ? "step" : undefined}
        >
          <Medallion picture={lesson.picture} done={done.includes(lesson)} />
          <span>
            <b>{index + 1}. {t(`page-lesson-${game}-${lesson.name}`)}</b>
            <span class="note">{t(`page-lesson-${game}-${lesson.name}-about`)}</span>
            {#if done.includes(lesson)}<span class="visually-hidden">{t("page-learn-is-done")}</span>{/if}
          </span>
        </a>
      </li>
    {/each}
  </ol>
</Section>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(260px, 100%), 1fr));
    gap: var(--space-3);
  }
  a {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    height: 100%;
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-3);
    background: var(--surface);
    box-shadow: var(--shadow-1);
    color: inherit;
    line-height: 1.25;
    text-decoration: none;
    transition: translate var(--quick);
  }
  a:hover {
    background: var(--raised);
    translate: 0 -2px;
  }
  a[aria-current] {
    border-color: transparent;
    box-shadow: var(--lit-ring);
  }
  b {
    display: block;
    margin-bottom: 2px;
    font-family: var(--font-display);
    font-size: 1.0625rem;
  }
</style>
