<!-- A lesson: its scenes one after another, and the way on to the next. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { LessonInfo } from "../api/schema";
  import { reported } from "../controls/toasts.svelte";
  import { route } from "../navigation/route.svelte";
  import { openGuidedGame } from "./games";
  import type { GameModule } from "../table/contract";
  import { t } from "../text/wording";
  import ExercisePage from "./ExercisePage.svelte";
  import { Exercise } from "./exercise.svelte";
  import { addressOf, mark } from "./syllabus";

  interface Props {
    game: string;
    module: GameModule;
    lessons: LessonInfo[];
    index: number;
  }

  let { game, module, lessons, index }: Props = $props();

  const lesson = $derived(lessons[index]);
  const exercise = untrack(() => new Exercise(addressOf(game, "lessons", lesson.name), lesson.steps.length));
  const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);
  const steps = $derived({
    done: sum(lesson.steps.slice(0, exercise.scene)) + (exercise.practice?.step ?? 0),
    count: sum(lesson.steps),
  });
  const words = $derived(exercise.practice ? t(exercise.practice.task.code) : "");
  const next = $derived(lessons.at(index + 1));
  const onward = $derived.by(() => {
    if (!exercise.finished)
      return { label: t("page-learn-continue"), go: () => exercise.begin(exercise.scene + 1) };
    if (!next) return { label: t("page-learn-guided"), go: () => reported(openGuidedGame(game)) };
    return { label: t("page-learn-next-lesson"), go: () => route.go(addressOf(game, "lessons", next.name)) };
  });

  $effect(() => {
    if (exercise.finished) mark(game, "lessons", lesson.name, "done");
  });
</script>

<ExercisePage
  {game}
  {module}
  {exercise}
  {steps}
  {words}
  {onward}
  title={t(`page-lesson-${game}-${lesson.name}`)}
  place={t("page-learn-lesson-number", { number: index + 1, count: lessons.length })}
  picture={lesson.picture}
  verdict={t(next ? "page-learn-lesson-done" : "page-learn-all-done")}
/>
