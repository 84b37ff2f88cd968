<!-- The frame round a study: the table, and beside or below it the analysis and the moves. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { withPrefix } from "../browser/prefix";
  import Bar from "../controls/Bar.svelte";
  import Button from "../controls/Button.svelte";
  import Choice from "../controls/Choice.svelte";
  import Confirm, { type Question } from "../controls/Confirm.svelte";
  import Dialog from "../controls/Dialog.svelte";
  import { isShortcut } from "../controls/shortcuts";
  import type { GameModule } from "../table/contract";
  import { studyPath } from "../table/studies";
  import { t } from "../text/wording";
  import type { Board } from "./board.svelte";
  import BoardDialogs, { type Sheet } from "./BoardDialogs.svelte";
  import BoardTable from "./BoardTable.svelte";
  import { Deepening } from "./deepening.svelte";
  import Dock from "./Dock.svelte";
  import EditedStudy from "./EditedStudy.svelte";
  import Lines from "./Lines.svelte";
  import MoveTools from "./MoveTools.svelte";
  import MoveTree from "./MoveTree.svelte";
  import Stepper from "./Stepper.svelte";
  import { endOfLine } from "./tree";
  import Unseen from "./Unseen.svelte";
  import { titleOf } from "./words";

  /** Safari refuses many changes of the address in a short time. */
  const ADDRESS_MS = 300;

  let { board, module }: { board: Board; module: GameModule } = $props();

  const beside = new MediaQuery("(min-width: 600px) and (orientation: landscape)");
  const roomy = new MediaQuery("min-width: 960px");
  const deepening = untrack(() => new Deepening(board));
  let visibility = $state(document.visibilityState);
  let sheet = $state<Sheet | null>(null);
  let drawer = $state<"moves" | "analysis" | null>(null);
  let tab = $state<"moves" | "unseen">("moves");
  let question = $state.raw<Question | null>(null);
  let travels = $state(0);
  const open = (wanted: Sheet) => (sheet = wanted);
  const ask = (asked: Question) => (question = asked);
  const closeDrawer = () => (drawer = null);
  const status = $derived(board.study.mine ? (board.study.kept ? "saved" : null) : "shared");

  const analysed = $derived(visibility === "visible" && sheet !== "editor" ? deepening.key : "");
  $effect(() => {
    if (analysed) return untrack(() => deepening.run());
  });

  let addressed = "";
  $effect(() => {
    void travels; // Back out of a sheet brings an older address with it.
    const { id } = board.study;
    const address = withPrefix(studyPath(id, board.at.node.id));
    const timer = setTimeout(
      () => history.replaceState(history.state, "", address),
      addressed === id ? ADDRESS_MS : 0,
    );
    addressed = id;
    return () => clearTimeout(timer);
  });

  /** A switch or a list keeps the arrow keys only if the keyboard led to it, and not after a click. */
  let clicked = false;

  function step(event: KeyboardEvent) {
    if (event.key === "Tab") clicked = false;
    const wasClicked = clicked && (event.target as Element).matches("aside input, aside select");
    if (sheet === "editor" || !isShortcut(event, wasClicked)) return;
    const { at, tree } = board;
    const siblings = at.parent?.children ?? [];
    const stops = {
      ArrowLeft: at.parent,
      ArrowRight: at.children[0],
      ArrowUp: siblings[siblings.indexOf(at) - 1],
      ArrowDown: siblings[siblings.indexOf(at) + 1],
      Home: tree.start,
      End: endOfLine(at),
    };
    if (!(event.key in stops)) return;
    event.preventDefault();
    void board.goTo(stops[event.key as keyof typeof stops]);
  }
</script>

<svelte:head><title>{titleOf(board.study)} · {t("page-karibu")}</title></svelte:head>
<svelte:window onkeydown={step} onpointerdown={() => (clicked = true)} onpopstate={() => (travels += 1)} />
<svelte:document bind:visibilityState={visibility} />

{#if sheet === "editor"}
  <EditedStudy
    game={board.study.game}
    start={board.shown!.place.position}
    names={board.names}
    oncancel={() => (sheet = null)}
  />
{:else}
  <div class={["board", { beside: beside.current }]}>
    <Bar>
      <h1>{titleOf(board.study)}</h1>
      {#if status}<span class="status">{t(`page-analysis-${status}`)}</span>{/if}
      <span class="gap"></span>
      {#if beside.current}<Stepper {board} />{/if}
      {#if roomy.current}
        <Button kind="quiet" icon="play" onclick={() => open("play")}>{t("page-analysis-play")}</Button>
        <Button kind="quiet" icon="link" onclick={() => open("share")}>{t("page-share")}</Button>
      {/if}
      <Button kind="quiet" icon="menu" label={t("page-menu")} onclick={() => open("menu")} />
    </Bar>
    <BoardTable {board} {module} {deepening} />
    {#if beside.current}
      <aside aria-label={t("page-analysis")}>
        <div class="lines"><Lines {board} {module} {deepening} /></div>
        <div class="tabs">
          <Choice
            bare
            legend={t("page-analysis-show")}
            options={["moves", "unseen"] as const}
            label={(option) => t(`page-analysis-${option}`)}
            bind:value={tab}
          />
        </div>
        {#key tab}
          <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
          <section class="list" aria-label={t(`page-analysis-${tab}`)} tabindex="0">
            {#if tab === "moves"}<MoveTree {board} />{:else}<Unseen {board} {module} />{/if}
          </section>
        {/key}
        <div class="tools"><MoveTools {board} {open} {ask} /></div>
      </aside>
    {:else}
      <Dock {board} {module} {deepening} open={(wanted) => (drawer = wanted)} />
    {/if}
  </div>
  {#if drawer === "moves" && !beside.current}
    <Dialog title={t("page-analysis-moves")} onclose={closeDrawer}>
      <MoveTree {board} onagain={closeDrawer} />
      {#snippet actions()}
        <div class="sheet-tools">
          <MoveTools {board} {open} {ask} />
          <Stepper {board} />
        </div>
      {/snippet}
    </Dialog>
  {:else if drawer === "analysis" && !beside.current}
    <Dialog title={t("page-analysis-lines")} onclose={closeDrawer}>
      <div class="stack">
        <Lines {board} {module} {deepening} onplay={closeDrawer} />
        <Unseen {board} {module} />
      </div>
    </Dialog>
  {/if}
  <BoardDialogs {board} {module} bind:sheet />
  <Confirm bind:question />
{/if}

<style>
  .board {
    display: grid;
    grid-template: "bar" var(--bar-height) "stage" minmax(0, 1fr) "side" auto / minmax(0, 1fr);
    height: 100dvh;
    overflow: hidden;
  }
  .beside {
    grid-template: "bar bar" var(--bar-height) "stage side" minmax(0, 1fr) / minmax(0, 1fr) clamp(
        220px,
        27vw,
        460px
      );
  }
  .board h1 {
    min-width: 0;
    overflow: hidden;
    font-size: clamp(1rem, 2.4vw, var(--text-l));
    line-height: 1.4;
    text-overflow: ellipsis;
  }
  .status {
    margin-left: var(--space-3);
    color: var(--sand);
    font-size: var(--text-s);
  }
  .gap {
    flex: 1;
  }
  aside {
    display: grid;
    grid-area: side;
    grid-template: minmax(0, 1fr) auto minmax(0, 1fr) auto / minmax(0, 1fr);
    border-left: 1px solid var(--line);
    background: var(--surface);
  }
  .lines {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding: var(--space-2) var(--space-3) 0;
  }
  .tabs {
    padding: var(--space-2) var(--space-3) var(--space-1);
    border-top: 1px solid var(--line);
  }
  .list {
    position: relative;
    padding: var(--space-1) var(--space-3) var(--space-2);
    overflow-y: auto;
    outline-offset: -3px;
    scrollbar-width: thin;
  }
  .tools {
    padding: var(--space-2) var(--space-3);
    border-top: 1px solid var(--line);
    background: var(--page);
  }
  .sheet-tools {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    width: 100%;
  }
  @media (max-height: 559px) {
    aside {
      grid-template-rows: 230px auto 200px auto;
      overflow-y: auto;
    }
  }
</style>
