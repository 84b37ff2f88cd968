<!-- The coach's review of my own decisions, each judged by what I knew then. -->
<script lang="ts" module>
  import type { ReviewState } from "../api/schema";

  /** So that it is there at once when I come back from looking at a mistake. */
  let latest: { record: string; status: ReviewState } | null = null;
</script>

<script lang="ts">
  import { onMount } from "svelte";
  import { explain, retried, send } from "../api/request";
  import { costOf, percent } from "../coach/figures";
  import Button from "../controls/Button.svelte";
  import Dialog from "../controls/Dialog.svelte";
  import { t } from "../text/wording";
  import AdviceLine from "./AdviceLine.svelte";
  import type { Following } from "./following.svelte";

  const ASKING_MS = 1000;

  let { following, onclose }: { following: Following; onclose: () => void } = $props();
  let status = $state.raw<ReviewState | null>(null);
  let problem = $state("");
  const verdict = $derived(status?.review?.verdicts[0]);

  onMount(() => {
    const { record } = following.latest;
    let [timer, closed] = [0, false];
    async function ask() {
      try {
        status = await retried(() => send<ReviewState>("POST", "/cardboard/review", { body: { record } }));
        if (status.review) latest = { record, status };
        else if (!closed) timer = window.setTimeout(ask, ASKING_MS);
      } catch (error) {
        problem = explain(error);
      }
    }
    if (latest?.record === record) status = latest.status;
    else ask();
    return () => ((closed = true), clearTimeout(timer));
  });
</script>

<Dialog title={t("page-follow-review")} {onclose}>
  <div class="stack">
    {#if problem}
      <p role="alert">{problem}</p>
    {:else if !verdict}
      <p>{t("page-follow-reviewing")}</p>
      <progress value={status?.progress ?? 0} aria-label={t("page-follow-reviewing")}></progress>
    {:else}
      <p>
        {t("page-coach-mistake-count", { count: verdict.mistake_count, decisions: verdict.decisions })}
        {t("page-coach-judged")}
      </p>
      {#if verdict.accuracy !== null}
        <p>
          <b>{t("review-accuracy")}: {percent(verdict.accuracy)}</b>
          <span class="note">{t("review-accuracy-about")}</span>
        </p>
      {/if}
      {#each verdict.mistakes as mistake (mistake.at)}
        <article class="stack">
          <header>
            <h3>{t("page-coach-turn", { turn: mistake.turn })} <b>−{costOf(mistake)}</b></h3>
            <Button
              size="small"
              icon="eye"
              onclick={() => (following.goBack(mistake.at + 1, "look"), onclose())}
            >
              {t("page-follow-show")}
            </Button>
          </header>
          <AdviceLine advice={mistake.played} caption={t("page-follow-played")} />
          <AdviceLine advice={mistake.better} caption={t("page-follow-better")} />
        </article>
      {/each}
      {#if following.latest.view?.rules !== "standard"}<p class="note">{t("coach-changed-values")}</p>{/if}
    {/if}
  </div>
</Dialog>

<style>
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
  article {
    gap: var(--space-2);
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  h3 b {
    color: var(--bad);
  }
</style>
