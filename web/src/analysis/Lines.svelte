<!-- Every sensible move with its chance and its line, and the switch of whose knowledge they rest on. -->
<script lang="ts">
  import { percent } from "../coach/figures";
  import { lineOf, wordsOf } from "../coach/lines";
  import Switch from "../controls/Switch.svelte";
  import type { GameModule } from "../table/contract";
  import { t } from "../text/wording";
  import type { Board } from "./board.svelte";
  import type { Deepening } from "./deepening.svelte";

  interface Props {
    board: Board;
    module: GameModule;
    deepening: Deepening;
    onplay?: () => void;
  }

  let { board, module, deepening, onplay }: Props = $props();

  const id = $props.id();
  const analysis = $derived(deepening.analysis);
  const view = $derived(board.shown?.place.view);
  const progress = $derived.by(() => {
    if (!deepening.on) return t("page-analysis-off");
    if (view?.to_move === null) return t("page-analysis-over");
    if (!analysis) return deepening.problem ? "" : t("page-coach-thinking");
    const state = deepening.running ? "running" : "done";
    return t("page-analysis-progress", { name: board.names[analysis.seat], tries: analysis.tries, state });
  });

  function play(moves: string[]) {
    onplay?.();
    void board.playLine(moves, module.coaching);
  }
</script>

<section aria-label={t("page-analysis-lines")}>
  <div class="head">
    <Switch label={t("page-analysis-lines")} bind:checked={() => deepening.on, (on) => (deepening.on = on)} />
    <div class="whose">
      <label for={id}>{t("page-analysis-knowledge")}</label>
      <select {id} value={board.knowledge} onchange={(event) => board.judgeFrom(event.currentTarget.value)}>
        <option value="mover">{t("page-analysis-knowledge-mover")}</option>
        {#each board.names as name, seat (seat)}<option value={`${seat}`}>{name}</option>{/each}
        <option value="all">{t("page-analysis-knowledge-all")}</option>
      </select>
    </div>
  </div>
  <p class="note progress" data-tries={analysis?.tries}>{progress}</p>
  {#if deepening.problem}<p class="problem" role="alert">{deepening.problem}</p>{/if}
  {#if analysis}
    <ol>
      {#each analysis.moves as advice, place (advice.move)}
        {const [first, ...rest] = $derived(wordsOf(advice))}
        <li>
          <button style:--chance="{100 * advice.chance}%" onclick={() => play(lineOf(advice))}>
            <b>{percent(advice.chance)}</b>
            <span>
              <strong>{first}</strong>
              <span class="then">{rest.map((words) => `› ${words}`).join(" ")}</span>
              {#if place === 0 && advice.reasons.length}
                <span class="why">{advice.reasons.map(({ code, values }) => t(code, values)).join(" ")}</span>
              {/if}
            </span>
          </button>
        </li>
      {/each}
    </ol>
    {#if view?.rules !== "standard"}<p class="note">{t("coach-changed-values")}</p>{/if}
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  .head {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-4);
    align-items: center;
    justify-content: space-between;
  }
  .head > :global(label) {
    gap: var(--space-2);
  }
  .whose {
    display: grid;
    flex: 1 1 150px;
    grid-template-columns: minmax(0, 1fr);
    max-width: 240px;
  }
  .whose label {
    color: var(--muted);
    font-size: var(--text-xs);
  }
  select {
    min-height: 34px;
  }
  .note {
    font-size: var(--text-xs);
  }
  .progress {
    margin-block: 6px 4px;
    font-variant-numeric: tabular-nums;
  }
  .problem {
    color: var(--bad);
    font-size: var(--text-s);
  }
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    align-content: start;
    padding-bottom: var(--space-2);
    overflow-y: auto;
    scrollbar-width: thin;
  }
  button {
    display: grid;
    grid-template-columns: 2.9em minmax(0, 1fr);
    align-items: baseline;
    width: 100%;
    min-height: 34px;
    padding: 6px var(--space-2) 8px;
    border: 1px solid var(--line);
    border-radius: 8px;
    /* The chance, as a bar along the foot. */
    background:
      linear-gradient(90deg, var(--suggested) var(--chance), var(--line) 0) bottom / 100% 3px no-repeat,
      var(--raised);
    font-size: var(--text-s);
    line-height: 1.25;
    outline-offset: -3px;
    overflow-wrap: anywhere;
    text-align: start;
  }
  @media (hover: hover) {
    button:hover {
      border-color: var(--suggested);
    }
  }
  b {
    color: var(--suggested);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  strong {
    font-weight: 600;
  }
  .then {
    color: var(--muted);
  }
  .why {
    display: block;
    margin-top: 2px;
    font-size: var(--text-xs);
  }
</style>
