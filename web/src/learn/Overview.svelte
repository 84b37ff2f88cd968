<!-- All that teaches one game: its lessons, the guided game, its puzzles and my progress. -->
<script lang="ts">
  import type { Syllabus } from "../api/schema";
  import { withPrefix } from "../browser/prefix";
  import { reported } from "../controls/toasts.svelte";
  import { gameCatalogue } from "../api/about";
  import { openGuidedGame } from "./games";
  import Button from "../controls/Button.svelte";
  import { GAMES } from "../games/registry";
  import Bar from "../controls/Bar.svelte";
  import { ChosenRules, OWN } from "../rules/chosen.svelte";
  import SettingsDialog from "../settings/SettingsDialog.svelte";
  import { t } from "../text/wording";
  import { art } from "../theme/art";
  import LessonList from "./LessonList.svelte";
  import MyMistakes from "./MyMistakes.svelte";
  import MyProgress from "./MyProgress.svelte";
  import PuzzleGrid from "./PuzzleGrid.svelte";
  import { addressOf, markOf } from "./syllabus";

  let { game, syllabus }: { game: string; syllabus: Syllabus } = $props();

  const catalogue = reported(gameCatalogue());
  let settings = $state(false);
  const title = $derived(t("page-learn-game", { game: t(`${game}-title`) }));
  const next = $derived(syllabus.lessons.find(({ name }) => !markOf(game, "lessons", name)));
</script>

<svelte:head><title>{t("page-learn-tab", { title })}</title></svelte:head>

<Bar>
  <nav aria-label={t("page-learn-games")}>
    {#each GAMES as name (name)}
      <a href={withPrefix(`/learn/${name}`)} aria-current={name === game ? "page" : undefined}>
        {t(`${name}-title`)}
      </a>
    {/each}
  </nav>
  <Button kind="quiet" icon="settings" label={t("page-settings")} onclick={() => (settings = true)} />
</Bar>
{#if settings}<SettingsDialog onclose={() => (settings = false)} />{/if}
<main>
  <div class="hero">
    <img src={art(`covers/${game}`)} alt="" />
    <div class="welcome">
      <h1>{title}</h1>
      <p>{t("page-learn-lessons-about")}</p>
      <div class="buttons">
        {#if next}
          <Button kind="primary" icon="play" href={addressOf(game, "lessons", next.name)}>
            {next === syllabus.lessons[0]
              ? t("page-learn-start")
              : t("page-learn-resume", { title: t(`page-lesson-${game}-${next.name}`) })}
          </Button>
        {/if}
        <Button kind={next ? "plain" : "primary"} icon="bulb" onclick={() => reported(openGuidedGame(game))}>
          {t("page-learn-guided")}
        </Button>
      </div>
      <p class="note">{t("page-learn-guided-about")}</p>
      {#await catalogue then known}
        {#if known?.games.some((info) => info.name === game && new ChosenRules(info).choice === OWN)}
          <p class="note">{t("page-learn-own-values")}</p>
        {/if}
      {/await}
    </div>
  </div>
  <LessonList {game} lessons={syllabus.lessons} {next} />
  <div class="pair">
    <PuzzleGrid {game} puzzles={syllabus.puzzles} />
    <div class="mine">
      <MyMistakes {game} />
      <MyProgress {game} />
    </div>
  </div>
</main>

<style>
  nav {
    display: flex;
    flex: 1;
    gap: var(--space-1);
  }
  nav a {
    padding: 6px var(--space-4);
    border-radius: 18px;
    color: inherit;
    font-weight: 600;
    text-decoration: none;
  }
  nav a:hover {
    background: #fdf3dc1a;
  }
  nav a[aria-current] {
    --focus: var(--ink);
    background: var(--gold);
    color: var(--ink);
  }
  main {
    display: grid;
    grid-template-columns: minmax(0, 1120px);
    gap: var(--space-5);
    justify-content: center;
    padding: var(--space-5) var(--space-4) var(--space-6);
  }
  .hero {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-3);
    background: var(--surface);
    box-shadow: var(--shadow-2);
  }
  .hero img {
    width: 100%;
    height: 0;
    min-height: 100%;
    object-fit: cover;
  }
  .welcome {
    display: grid;
    gap: var(--space-2);
    padding: clamp(16px, 2.4vw, 28px);
  }
  h1 {
    font-size: clamp(1.75rem, 3.4vw, 2.25rem);
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    margin-top: var(--space-2);
  }
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(420px, 100%), 1fr));
    gap: var(--space-5);
  }
  .mine {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-5);
    align-content: start;
  }
  @media (width < 700px) {
    main {
      padding-top: var(--space-4);
    }
    .hero {
      grid-template: 120px auto / minmax(0, 1fr);
    }
    .buttons > :global(*) {
      flex: 1 1 auto;
    }
  }
</style>
