<!-- Below the table on an upright screen: the best moves, and the move on show between the arrows. -->
<script lang="ts">
  import { percent } from "../coach/figures";
  import { firstStep, lineOf, wordsOf } from "../coach/lines";
  import Button from "../controls/Button.svelte";
  import Icon from "../controls/Icon.svelte";
  import type { GameModule } from "../table/contract";
  import { t } from "../text/wording";
  import type { Board } from "./board.svelte";
  import type { Deepening } from "./deepening.svelte";
  import { chanceText, moveText } from "./words";

  interface Props {
    board: Board;
    module: GameModule;
    deepening: Deepening;
    open: (drawer: "moves" | "analysis") => void;
  }

  let { board, module, deepening, open }: Props = $props();

  const at = $derived(board.at);
  const detail = $derived(at.node.comment || chanceText(board.study.game, at.node.chance));
  const waiting = $derived.by(() => {
    if (!deepening.on) return t("page-analysis-off");
    if (board.shown?.place.view.to_move === null) return t("page-analysis-over");
    return deepening.problem || t("page-coach-thinking");
  });
</script>

<aside aria-label={t("page-analysis")}>
  <div class="row">
    <Button kind="quiet" icon="chart" label={t("page-analysis-details")} onclick={() => open("analysis")} />
    {#if deepening.analysis}
      <ol aria-label={t("page-analysis-lines")}>
        {#each deepening.analysis.moves as advice (advice.move)}
          <li>
            <button
              style:--chance="{100 * advice.chance}%"
              onclick={() => board.play(...firstStep(lineOf(advice), module.coaching))}
            >
              <b>{percent(advice.chance)}</b>
              {wordsOf(advice)[0]}
            </button>
          </li>
        {/each}
      </ol>
    {:else}
      <p class="note">{waiting}</p>
    {/if}
  </div>
  <div class="row">
    <span data-repeats>
      <Button
        kind="quiet"
        icon="back"
        label={t("page-step-back")}
        aria-disabled={!at.parent}
        onclick={() => board.goTo(at.parent)}
      />
    </span>
    <button class="now" aria-haspopup="dialog" onclick={() => open("moves")}>
      <Icon name="log" />
      <span class="visually-hidden">{t("page-analysis-moves")}</span>
      <span class="words"><b>{moveText(at.node)}</b><small>{detail}</small></span>
    </button>
    {#if at.node.chance.length}
      <Button size="small" onclick={() => board.askChance(false)}>{t("page-analysis-change")}</Button>
    {/if}
    <span data-repeats>
      <Button
        kind="quiet"
        icon="forward"
        label={t("page-step-forward")}
        aria-disabled={!at.children.length}
        onclick={() => board.goTo(at.children[0])}
      />
    </span>
  </div>
</aside>

<style>
  aside {
    grid-area: side;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }
  .row {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    height: var(--touch);
  }
  .row:first-child {
    background: var(--suggested-wash);
  }
  .note {
    font-size: var(--text-xs);
    line-height: 1.15;
  }
  ol {
    display: flex;
    gap: 6px;
    padding-right: var(--space-2);
    overflow-x: auto;
    scrollbar-width: thin;
  }
  li button {
    height: 34px;
    padding: 0 var(--space-2) 2px;
    border: 1px solid var(--line-strong);
    border-radius: 8px;
    background:
      linear-gradient(90deg, var(--suggested) var(--chance), var(--line) 0) bottom / 100% 3px no-repeat,
      var(--raised);
    font-size: 0.8125rem;
    outline-offset: -3px;
    white-space: nowrap;
  }
  li b {
    color: var(--suggested);
    font-variant-numeric: tabular-nums;
  }
  .now {
    position: relative;
    display: flex;
    flex: 1;
    gap: var(--space-2);
    align-items: center;
    min-width: 0;
    height: 38px;
    padding-inline: var(--space-2);
    border-radius: 8px;
    background: var(--sunken);
    font-size: 0.8125rem;
    text-align: start;
  }
  .words {
    display: grid;
    line-height: 1.25;
  }
  .words > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  small {
    color: var(--muted);
    font-size: var(--text-xs);
  }
</style>
