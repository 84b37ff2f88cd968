<!-- The frame round a lesson or a puzzle: the top bar, the coach, and the game's own table. -->
<script lang="ts">
  import { onMount, type ComponentProps } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { explain } from "../api/request";
  import Button from "../controls/Button.svelte";
  import SettingsDialog from "../settings/SettingsDialog.svelte";
  import LookUp from "../lookup/LookUp.svelte";
  import Bar from "../controls/Bar.svelte";
  import type { GameEvent, GameModule } from "../table/contract";
  import MessageScreen from "../controls/MessageScreen.svelte";
  import { t } from "../text/wording";
  import Tutor from "./Tutor.svelte";
  import Unreachable from "./Unreachable.svelte";

  interface Props extends Omit<ComponentProps<typeof Tutor>, "names" | "coaching"> {
    module: GameModule;
  }

  let { module, ...tutor }: Props = $props();

  const roomy = new MediaQuery("min-width: 860px");
  let lookingUp = $state(false);
  let settings = $state(false);
  const { game, exercise, title } = $derived(tutor);

  // Each prop is derived apart, so that a table's effects run only for the one that has changed.
  const view = $derived(exercise.frame?.view);
  const guide = $derived(exercise.frame?.guide);
  const events = $derived(exercise.frame?.events as GameEvent[]);
  const move = $derived(exercise.frame?.move_count ?? 0);
  const seat = $derived(exercise.practice?.seat ?? 0);
  const interactive = $derived(exercise.interactive);
  const pace = $derived(exercise.pace);
  const seats = $derived((view?.players as unknown[] | undefined)?.length ?? 0);
  const names = $derived(Array.from({ length: seats }, (_, other) => nameOf(other)));

  function nameOf(other: number): string {
    return t(other === seat ? "page-you" : `page-bird-${other < seat ? other : other - 1}`);
  }

  onMount(() => {
    exercise.resume();
    return () => exercise.leave();
  });
</script>

<svelte:head><title>{t("page-learn-tab", { title })}</title></svelte:head>

{#snippet nothing()}{/snippet}

{#if exercise.failure}
  <Unreachable text={explain(exercise.failure)} />
{:else if !view}
  <MessageScreen patient title={t("page-loading")} />
{:else}
  <div class="exercise">
    <Bar>
      {#if roomy.current}
        <Button kind="quiet" icon="back" href="/learn/{game}">
          {t("page-learn-game", { game: t(`${game}-title`) })}
        </Button>
      {:else}
        <Button kind="quiet" icon="back" href="/learn/{game}" label={t("page-learn-back")} />
      {/if}
      <h1 class={{ "visually-hidden": roomy.current }}>{title}</h1>
      <span class="gap"></span>
      {#if roomy.current}
        <Button kind="quiet" icon="repeat" onclick={() => exercise.begin(0)}>
          {t("page-learn-restart")}
        </Button>
        <Button kind="quiet" icon="book" onclick={() => (lookingUp = true)}>{t("page-rules")}</Button>
      {:else}
        <Button
          kind="quiet"
          icon="repeat"
          label={t("page-learn-restart")}
          onclick={() => exercise.begin(0)}
        />
        <Button kind="quiet" icon="book" label={t("page-rules")} onclick={() => (lookingUp = true)} />
      {/if}
      <Button kind="quiet" icon="settings" label={t("page-settings")} onclick={() => (settings = true)} />
    </Bar>
    <Tutor {...tutor} {names} coaching={module.coaching} />
    <main data-move={move} data-state={exercise.busy ? "behind" : interactive ? "mine" : "over"}>
      {#key exercise.layout}
        <module.Table
          {view}
          {guide}
          {events}
          {move}
          {names}
          {seat}
          {interactive}
          {pace}
          suggested={exercise.suggested(module.coaching)}
          play={exercise.play}
          beginHold={exercise.beginHold}
          lookingBack={false}
          takeBack={null}
          hands={null}
          seatBadge={nothing}
          promptExtra={nothing}
          afterGame={nothing}
        />
      {/key}
    </main>
  </div>
  {#if settings}<SettingsDialog onclose={() => (settings = false)} />{/if}
  {#if lookingUp}<LookUp
      {game}
      rules={view.rules}
      edition={view.edition}
      onclose={() => (lookingUp = false)}
    />{/if}
{/if}

<style>
  .exercise {
    display: grid;
    grid-template:
      "bar bar" var(--bar-height) "tutor stage" minmax(0, 1fr) / clamp(220px, 22vw, 400px)
      minmax(0, 1fr);
    height: 100dvh;
    overflow: hidden;
  }
  @media (orientation: portrait) {
    .exercise {
      grid-template: "bar" var(--bar-height) "tutor" auto "stage" minmax(0, 1fr) / minmax(0, 1fr);
    }
  }
  .exercise h1 {
    min-width: 0;
    font-size: clamp(0.8125rem, 3.4vw, 1.0625rem);
    line-height: 1.1;
    white-space: normal;
  }
  .gap {
    flex: 1;
  }
  main {
    position: relative;
    grid-area: stage;
    container: stage / size;
    overflow: hidden auto;
    isolation: isolate;
  }
</style>
