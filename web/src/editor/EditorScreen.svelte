<!-- The editor's screen: the game's own table, and the form of whatever was touched on it. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import Bar from "../controls/Bar.svelte";
  import Button from "../controls/Button.svelte";
  import Confirm, { type Question } from "../controls/Confirm.svelte";
  import Dialog from "../controls/Dialog.svelte";
  import { route } from "../navigation/route.svelte";
  import { closeOnBack } from "../navigation/sheets";
  import type { GameModule } from "../table/contract";
  import type { Position } from "../table/editing";
  import { t } from "../text/wording";
  import SheetForm from "./SheetForm.svelte";
  import TouchTable from "./TouchTable.svelte";
  import { refusalText, type Workbench } from "./workbench.svelte";

  interface Props {
    module: GameModule;
    bench: Workbench;
    /** The players' names, as far as they have any. */
    given: string[];
    title?: string;
    ondone: (position: Position) => void;
    oncancel: () => void;
  }

  let { module, bench, given, title, ondone, oncancel }: Props = $props();

  const roomy = new MediaQuery("(min-width: 1000px) and (min-height: 520px)");
  const memory = $state({});
  let spot = $state<string | null>(null);
  let question = $state<Question | null>(null);

  const game = $derived(bench.draft.game);
  const nameOf = (seat: number) => given[seat] ?? t("page-player", { number: seat + 1 });
  const names = $derived(bench.draft.players.map((_, seat) => nameOf(seat)));
  const sheets = $derived.by(() => {
    const { near, knower, left } = bench;
    const { guide, rules } = bench.possible.seen;
    const unplaced = Object.keys(left).filter((card) => left[card] > 0);
    return bench.editing.sheets(bench.draft, { names, near, knower, guide, rules, unplaced, memory });
  });
  const sheet = $derived(sheets.find((each) => each.spot === spot) ?? (roomy.current ? sheets[0] : null));

  function touch(touched: string) {
    const shortcut = bench.editing.shortcut?.(bench.draft, touched);
    if (shortcut) bench.change(shortcut);
    else spot = touched;
  }

  function leave(act = oncancel) {
    if (!bench.canUndo) return act();
    const text = t("page-editor-leave-text");
    question = { title: t("page-editor-leave-title"), text, yes: t("page-editor-leave"), act };
  }

  onMount(() => closeOnBack(leave));

  async function finish() {
    await bench.check();
    if (!bench.refusal) ondone(bench.possible.position);
  }
</script>

<svelte:window onbeforeunload={(event) => bench.canUndo && event.preventDefault()} />

{#snippet problem()}
  {#if bench.refusal}
    <div class="problem" role="alert">
      <p>{refusalText(bench.refusal, game, names)}</p>
      {#if bench.refusal.status === 422}
        <Button size="small" icon="undo" onclick={() => bench.undo()}>{t("page-undo")}</Button>
      {:else}
        <Button size="small" onclick={() => bench.check()}>{t("page-try-again")}</Button>
      {/if}
    </div>
  {/if}
{/snippet}

<div class={["editor", { roomy: roomy.current }]} data-checked={bench.isShown || !!bench.refusal}>
  <Bar onhome={() => leave(() => route.go("/"))}>
    <Button kind="quiet" icon="close" label={t("page-cancel")} onclick={() => leave()} />
    <h1>{title ?? t("page-editor-title")}</h1>
    <span class="gap"></span>
    <span data-repeats>
      <Button
        kind="quiet"
        icon="undo"
        label={t("page-undo")}
        disabled={!bench.canUndo}
        onclick={() => bench.undo()}
      />
    </span>
    <Button
      kind="primary"
      size="small"
      icon="check"
      disabled={bench.refusal?.status === 422}
      onclick={finish}
    >
      {t("page-editor-done")}
    </Button>
  </Bar>
  <main>
    <TouchTable {module} {bench} {nameOf} chosen={sheet?.spot ?? null} ontouch={touch} />
  </main>
  <aside aria-label={t("page-editor-parts")}>
    <p class="note">{t(`page-${game}-edit-how`)}</p>
    <div class="parts">
      {#each sheets as each (each.spot)}
        <button aria-current={each === sheet} onclick={() => (spot = each.spot)}>{each.title}</button>
      {/each}
    </div>
    {#if roomy.current && sheet}
      <section aria-label={sheet.title}>
        <h2>{sheet.title}</h2>
        {#key sheet.spot}<SheetForm {module} {bench} {sheet} />{/key}
      </section>
    {/if}
    {#if roomy.current || !sheet}{@render problem()}{/if}
  </aside>
</div>
{#if sheet && !roomy.current}
  <Dialog title={sheet.title} onclose={() => (spot = null)} actions={bench.refusal ? problem : undefined}>
    <SheetForm {module} {bench} {sheet} />
  </Dialog>
{/if}
<Confirm bind:question />

<style>
  .editor {
    display: grid;
    grid-template: "bar" var(--bar-height) "stage" minmax(0, 1fr) "side" auto / minmax(0, 1fr);
    height: 100dvh;
    overflow: hidden;
    background: var(--page);
  }
  .roomy {
    grid-template: "bar bar" var(--bar-height) "stage side" minmax(0, 1fr) / minmax(0, 1fr) clamp(
        340px,
        26vw,
        440px
      );
  }
  .editor h1 {
    min-width: 0;
    font-size: clamp(0.8125rem, 3.6vw, 1.0625rem);
    line-height: 1.1;
    white-space: normal;
  }
  .editor > :global(header) {
    padding-right: var(--space-2);
  }
  .gap {
    flex: 1;
  }
  main {
    display: grid;
    grid-area: stage;
    min-height: 0;
  }
  aside {
    display: flex;
    flex-direction: column;
    grid-area: side;
    min-height: 0;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }
  .roomy aside {
    border-top: 0;
    border-left: 1px solid var(--line);
  }
  .note {
    padding: 2px var(--space-2) 0;
    font-size: var(--text-xs);
    line-height: 1.2;
  }
  .roomy .note {
    padding: var(--space-3) var(--space-4) 0;
    font-size: var(--text-s);
  }
  .parts {
    display: flex;
    flex: none;
    gap: 6px;
    padding: var(--space-1) var(--space-2);
    overflow-x: auto;
    scrollbar-width: thin;
  }
  .roomy .parts {
    flex-wrap: wrap;
    padding: var(--space-3) var(--space-4);
    border-bottom: 1px solid var(--line);
  }
  .parts button {
    min-height: 32px;
    padding: 0 10px;
    border: 1px solid var(--line-strong);
    border-radius: 16px;
    background: var(--raised);
    font-size: var(--text-s);
    white-space: nowrap;
  }
  .parts [aria-current="true"] {
    border-color: var(--chosen);
    background: var(--chosen-wash);
    box-shadow: 0 0 0 1px var(--chosen);
  }
  section {
    flex: 1;
    min-height: 0;
    padding: var(--space-3) var(--space-4) var(--space-4);
    overflow-y: auto;
  }
  h2 {
    margin-bottom: var(--space-2);
    font-size: var(--text-l);
    overflow-wrap: anywhere;
  }
  .problem {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
    width: 100%;
    color: var(--bad);
    font-size: var(--text-s);
    font-weight: 600;
    line-height: 1.25;
  }
  aside .problem {
    padding: var(--space-2) var(--space-3);
    background: var(--bad-tint);
  }
  .problem > :global(button) {
    flex: none;
  }
  @media (max-height: 519px) {
    .note {
      display: none;
    }
  }
</style>
