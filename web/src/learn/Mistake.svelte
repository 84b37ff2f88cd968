<!-- A mistake from one of my games, set as a puzzle. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { ownerKey } from "../api/keys";
  import type { MistakeInfo } from "../api/schema";
  import { manifestOf } from "../games/registry";
  import { route } from "../navigation/route.svelte";
  import type { GameModule } from "../table/contract";
  import { ago } from "../text/time";
  import { t } from "../text/wording";
  import ExercisePage from "./ExercisePage.svelte";
  import { Exercise } from "./exercise.svelte";
  import { explanation } from "./explanation";
  import { addressOfMistake, nameOf, nextMistake } from "./mistakes";
  import { mark } from "./syllabus";

  interface Props {
    game: string;
    module: GameModule;
    mistakes: MistakeInfo[];
    mistake: MistakeInfo;
  }

  let { game, module, mistakes, mistake }: Props = $props();

  const exercise = untrack(
    () => new Exercise(`/tables/${mistake.table}/mistakes/${mistake.at}`, 0, ownerKey()),
  );
  const words = $derived.by(() => {
    const practice = exercise.practice;
    if (!practice) return "";
    if (exercise.finished) {
      const followed = practice.reasons[0]?.code === "page-mistake-found";
      return explanation(practice, followed ? "page-puzzle-plan-then" : "page-puzzle-plan");
    }
    const move = t(mistake.played.code, mistake.played.values);
    return `${t("page-mistake-played", { move })} ${t(practice.task.code)}`;
  });
  const next = $derived(nextMistake(game, mistakes, mistake));
  const onward = $derived({
    label: t(next ? "page-mistake-next" : "page-learn-back"),
    go: () => route.go(next ? addressOfMistake(game, next) : `/learn/${game}`),
  });

  $effect(() => {
    if (exercise.finished) mark(game, "puzzles", nameOf(mistake), exercise.helped ? "helped" : "done");
  });
</script>

<ExercisePage
  {game}
  {module}
  {exercise}
  {words}
  {onward}
  title={t("page-mistake-heading")}
  place={t("page-mistake-place", { turn: mistake.turn, when: ago(mistake.ended_at) })}
  picture={manifestOf(game).emblem}
  verdict={t(exercise.helped ? "page-puzzle-finished" : "page-puzzle-solved")}
  praise={exercise.practice?.played.length ? t("page-puzzle-so-far") : ""}
/>
