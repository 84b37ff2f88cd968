<!-- A puzzle, and the way on to the next that is not solved. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { PuzzleInfo } from "../api/schema";
  import { manifestOf } from "../games/registry";
  import { route } from "../navigation/route.svelte";
  import type { GameModule } from "../table/contract";
  import { t } from "../text/wording";
  import ExercisePage from "./ExercisePage.svelte";
  import { Exercise } from "./exercise.svelte";
  import { addressOf, mark, markOf } from "./syllabus";

  interface Props {
    game: string;
    module: GameModule;
    puzzles: PuzzleInfo[];
    index: number;
  }

  let { game, module, puzzles, index }: Props = $props();

  const puzzle = $derived(puzzles[index]);
  const exercise = untrack(() => new Exercise(addressOf(game, "puzzles", puzzle.id), 0));
  const words = $derived.by(() => {
    if (exercise.finished)
      return t(exercise.helped ? "page-puzzle-solved-helped" : "page-puzzle-solved-alone");
    return exercise.practice ? t(exercise.practice.task.code, exercise.practice.task.values) : "";
  });
  const next = $derived(
    [...puzzles.slice(index + 1), ...puzzles.slice(0, index)].find(
      ({ id }) => markOf(game, "puzzles", id) !== "done",
    ),
  );
  const onward = $derived({
    label: t(next ? "page-learn-next-puzzle" : "page-learn-back"),
    go: () => route.go(next ? addressOf(game, "puzzles", next.id) : `/learn/${game}`),
  });

  $effect(() => {
    if (exercise.finished) mark(game, "puzzles", puzzle.id, exercise.helped ? "helped" : "done");
  });
</script>

<ExercisePage
  {game}
  {module}
  {exercise}
  {words}
  {onward}
  title={t(`page-puzzle-${game}-${puzzle.goal}`)}
  place={t("page-learn-puzzle", { number: index + 1 })}
  picture={manifestOf(game).emblem}
  verdict={t(exercise.helped ? "page-puzzle-finished" : "page-puzzle-solved")}
  praise={exercise.practice?.played.length ? t("page-puzzle-so-far") : ""}
/>
