<!-- A puzzle, and the way on to the next that suits me. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { PuzzleInfo } from "../api/schema";
  import { manifestOf } from "../games/registry";
  import { route } from "../navigation/route.svelte";
  import type { GameModule } from "../table/contract";
  import { t } from "../text/wording";
  import { nextPuzzle, offered } from "./choosing";
  import { explanation } from "./explanation";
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
    const practice = exercise.practice;
    if (!practice) return "";
    if (!puzzle.proved && exercise.finished) return explanation(practice, "page-puzzle-plan-then");
    if (exercise.finished)
      return t(exercise.helped ? "page-puzzle-solved-helped" : "page-puzzle-solved-alone");
    if (!puzzle.proved && practice.played.length) return t("page-puzzle-best-go-on");
    return t(practice.task.code, practice.task.values);
  });
  const place = $derived(
    [
      puzzle.retired
        ? t("page-puzzle-retired")
        : t("page-learn-puzzle", { number: offered(puzzles).indexOf(puzzle) + 1 }),
      t(puzzle.proved ? "page-puzzle-proved" : "page-puzzle-measured"),
    ].join(" · "),
  );
  const earned = $derived(exercise.helped ? "helped" : "done");
  const next = $derived(
    nextPuzzle(
      puzzles,
      (id) => markOf(game, "puzzles", id) ?? (id === puzzle.id ? earned : undefined),
      puzzle,
    ),
  );
  const onward = $derived({
    label: t(next ? "page-learn-next-puzzle" : "page-learn-back"),
    go: () => route.go(next ? addressOf(game, "puzzles", next.id) : `/learn/${game}`),
  });

  $effect(() => {
    if (exercise.finished) mark(game, "puzzles", puzzle.id, earned);
  });
</script>

<ExercisePage
  {game}
  {module}
  {exercise}
  {words}
  {onward}
  title={t(puzzle.proved ? `page-puzzle-${game}-${puzzle.goal}` : "page-puzzle-best")}
  {place}
  picture={manifestOf(game).emblem}
  verdict={t(exercise.helped ? "page-puzzle-finished" : "page-puzzle-solved")}
  praise={puzzle.proved && exercise.practice?.played.length ? t("page-puzzle-so-far") : ""}
/>
