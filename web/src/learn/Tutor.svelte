<!-- The coach's corner: what to do, why a move was wrong, and the way on. -->
<script lang="ts">
  import { firstStep } from "../coach/lines";
  import Button from "../controls/Button.svelte";
  import Icon from "../controls/Icon.svelte";
  import type { Coaching } from "../table/contract";
  import { narrator } from "../table/narration";
  import { t } from "../text/wording";
  import type { Exercise } from "./exercise.svelte";
  import Medallion from "./Medallion.svelte";

  interface Props {
    game: string;
    exercise: Exercise;
    title: string;
    /** Which lesson or puzzle this is. */
    place: string;
    picture: string;
    words: string;
    /** Said once all is finished. */
    verdict: string;
    /** Said while the moves so far are right. */
    praise?: string;
    steps?: { done: number; count: number };
    onward: { label: string; go: () => unknown };
    names: string[];
    coaching: Coaching;
  }

  let {
    game,
    exercise,
    title,
    place,
    picture,
    words,
    verdict,
    praise,
    steps,
    onward,
    names,
    coaching,
  }: Props = $props();

  const practice = $derived(exercise.practice!);
  const mistake = $derived(exercise.mistake);
  const tell = $derived(narrator(game, names, practice.seat));
  const shown = $derived.by(() => {
    const count = exercise.pointing && !exercise.busy ? firstStep(practice.line, coaching).length : 0;
    return practice.labels
      .slice(0, count)
      .map(({ code, values }) => t(code, values))
      .join(" · ");
  });
  let speech = $state<HTMLElement>();

  function point() {
    exercise.point();
    // The button is about to go, and the keyboard's focus must not go with it.
    speech?.focus();
  }

  $effect(() => {
    void [words, mistake];
    speech?.parentElement?.scrollTo(0, 0);
  });
</script>

<aside aria-label={t("page-learn-coach")} class={{ done: practice.done, wrong: mistake }}>
  <div class="heading">
    <Medallion {picture} done={exercise.finished} />
    <div>
      <p class="note">{place}</p>
      <h2>{title}</h2>
    </div>
  </div>
  {#if steps}
    <div
      class="steps"
      role="img"
      aria-label={t("page-learn-step", { number: Math.min(steps.done + 1, steps.count), count: steps.count })}
    >
      {#each { length: steps.count }, step (step)}
        <span class={{ past: step < steps.done, now: step === steps.done && !practice.done }}></span>
      {/each}
    </div>
  {/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (on the smallest screens, long words scroll) -->
  <div class="speech" tabindex="0" role="status" aria-label={t("page-learn-coach")} bind:this={speech}>
    {#key words}<p class="words">
        {#each words.split("\n\n") as paragraph, place (place)}<span>{paragraph}</span>{/each}
      </p>{/key}
    {#key mistake}
      {#if mistake}
        <p class="mistake">
          <Icon name="undo" />
          <span><b>{t("page-learn-not-played")}</b> {t(mistake.code, mistake.values)}</span>
        </p>
      {/if}
    {/key}
  </div>
  <div class="foot">
    <p class={["remark", { shown }]} aria-live="polite">
      {#if exercise.finished}
        <Icon name="check" /> {verdict}
      {:else if shown}
        <Icon name="bulb" /> {shown}
      {:else if praise && !mistake}
        <Icon name="check" /> {praise}
      {/if}
    </p>
    {#if practice.done}
      <Button kind="primary" onclick={onward.go} {@attach (button: HTMLElement) => button.focus()}>
        {onward.label}
        <Icon name="forward" />
      </Button>
    {:else if practice.quiz && !exercise.pointing}
      <Button icon="bulb" onclick={point}>{t("page-learn-show")}</Button>
    {/if}
  </div>
  <div class="news" role="log" aria-label={t("page-latest-moves")}>
    {#each exercise.news as event (event)}<p>{tell(event)}</p>{/each}
  </div>
</aside>

<style>
  aside {
    display: flex;
    flex-direction: column;
    grid-area: tutor;
    gap: var(--space-4);
    padding: var(--space-5) var(--space-4) var(--space-4);
    overflow: hidden auto;
    border-right: 1px solid var(--line);
    background: var(--surface);
  }
  .heading {
    display: flex;
    gap: var(--space-3);
    align-items: center;
  }
  h2 {
    font-size: 1.375rem;
  }
  .steps {
    display: flex;
    gap: var(--space-1);
  }
  .steps span {
    flex: 1;
    height: 6px;
    border-radius: 3px;
    background: var(--line);
    transition: background var(--slow);
  }
  .steps .past {
    background: var(--good);
  }
  .steps .now {
    background: var(--suggested);
  }
  .speech {
    display: grid;
    gap: var(--space-3);
    align-content: start;
    border-radius: var(--radius-2);
  }
  .speech p {
    padding: var(--space-3) 14px;
    border-left: 4px solid var(--edge);
    border-radius: var(--radius-2);
    background: var(--tint);
    animation: arrive var(--slow) var(--ease);
  }
  .words {
    --edge: var(--suggested);
    --tint: var(--suggested-tint);
    display: grid;
    gap: 0.35em;
    line-height: 1.5;
  }
  .done .words {
    --edge: var(--good);
    --tint: var(--good-tint);
  }
  .mistake {
    --edge: var(--bad);
    --tint: var(--bad-tint);
    display: flex;
    gap: var(--space-2);
    font-size: 0.9375rem;
  }
  .mistake > :global(svg),
  b {
    color: var(--bad);
  }
  .foot {
    display: grid;
    gap: var(--space-3);
  }
  .remark {
    display: flex;
    gap: 6px;
    align-items: center;
    color: var(--good);
    font-weight: 600;
  }
  .remark:empty {
    position: absolute;
  }
  .shown {
    color: var(--suggested);
  }
  .news {
    display: grid;
    gap: var(--space-1);
    margin-top: auto;
    color: var(--muted);
    font-size: var(--text-s);
  }
  .news:not(:empty) {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }
  @keyframes arrive {
    from {
      translate: 0 6px;
    }
  }
  @media (width < 860px), (orientation: portrait) {
    aside {
      gap: 5px;
      padding: 6px var(--space-2);
      font-size: 0.8125rem;
    }
    .heading {
      display: none;
    }
    .steps span {
      height: 4px;
    }
    .speech p {
      padding: 4px var(--space-2);
      border-radius: var(--radius-1);
      font-size: inherit;
      line-height: 1.3;
    }
    .foot > :global(.button) {
      --height: 32px;
      flex: none;
    }
  }
  /* Most words fit the least height, so that the table below seldom moves. */
  @media (orientation: portrait) {
    aside {
      position: relative;
      min-height: clamp(124px, 20dvh, 150px);
      max-height: 45dvh;
      border-right: 0;
      border-bottom: 1px solid var(--line);
      font-size: clamp(0.8125rem, 2.2vw, 1.0625rem);
    }
    .steps {
      flex: none;
    }
    .speech {
      flex: 1;
      gap: 5px;
    }
    .mistake {
      order: -1;
    }
    .foot {
      display: flex;
      align-items: center;
    }
    .foot > :global(.button) {
      max-width: 60%;
      margin-left: auto;
    }
    .news {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
</style>
