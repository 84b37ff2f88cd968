<!-- Everything under /learn: a game's overview, or one lesson, puzzle or mistake. -->
<script lang="ts">
  import { explain, Refusal } from "../api/request";
  import Button from "../controls/Button.svelte";
  import { GAMES, loadGame } from "../games/registry";
  import MessageScreen from "../controls/MessageScreen.svelte";
  import { t } from "../text/wording";
  import Overview from "./Overview.svelte";
  import Lesson from "./Lesson.svelte";
  import Mistake from "./Mistake.svelte";
  import { mistakesIn, nameOf } from "./mistakes";
  import Unreachable from "./Unreachable.svelte";
  import Puzzle from "./Puzzle.svelte";
  import { syllabusOf } from "./syllabus";

  let { path }: { path: string[] } = $props();

  const [game = GAMES[0], kind, id] = $derived(path);
</script>

{#snippet loading()}<MessageScreen patient title={t("page-loading")} />{/snippet}
{#snippet missing()}
  <MessageScreen title={t("page-learn")} text={t("page-learn-not-found")}>
    <Button kind="primary" href="/learn">{t("page-learn-back")}</Button>
  </MessageScreen>
{/snippet}

{#await syllabusOf(game)}
  {@render loading()}
{:then syllabus}
  {const lesson = $derived(kind === "lessons" ? syllabus.lessons.findIndex(({ name }) => name === id) : -1)}
  {const puzzle = $derived(kind === "puzzles" ? syllabus.puzzles.findIndex((found) => found.id === id) : -1)}
  {#if !kind}
    <Overview {game} {syllabus} />
  {:else if kind === "mistakes"}
    {#await Promise.all([loadGame(game), mistakesIn(game)])}
      {@render loading()}
    {:then [module, mistakes]}
      {const mistake = $derived(mistakes.find((found) => nameOf(found) === id))}
      {#if mistake}<Mistake {game} {module} {mistakes} {mistake} />{:else}{@render missing()}{/if}
    {:catch error}
      <Unreachable text={error instanceof Refusal ? explain(error) : t("page-unreachable")} />
    {/await}
  {:else if lesson < 0 && puzzle < 0}
    {@render missing()}
  {:else}
    {#await loadGame(game)}
      {@render loading()}
    {:then module}
      {#if lesson >= 0}
        <Lesson {game} {module} lessons={syllabus.lessons} index={lesson} />
      {:else}
        <Puzzle {game} {module} puzzles={syllabus.puzzles} index={puzzle} />
      {/if}
    {:catch}
      <Unreachable text={t("page-unreachable")} />
    {/await}
  {/if}
{:catch error}
  {#if error.status === 404}
    {@render missing()}
  {:else}
    <Unreachable text={explain(error)} />
  {/if}
{/await}
