<!-- A followed game: the game's own table, on which I make my moves, and the panel for all else that I see. -->
<script lang="ts">
  import { saveFile } from "../api/record";
  import { firstStep, lineOf } from "../coach/lines";
  import Bar from "../controls/Bar.svelte";
  import Button from "../controls/Button.svelte";
  import Confirm, { type Question } from "../controls/Confirm.svelte";
  import Dialog from "../controls/Dialog.svelte";
  import PositionEditor from "../editor/PositionEditor.svelte";
  import LookUp from "../lookup/LookUp.svelte";
  import SettingsDialog from "../settings/SettingsDialog.svelte";
  import type { GameEvent, GameModule } from "../table/contract";
  import { t } from "../text/wording";
  import Decisions from "./Decisions.svelte";
  import Entries from "./Entries.svelte";
  import type { Following } from "./following.svelte";
  import Panel from "./Panel.svelte";
  import { namesOf } from "./words";

  let { module, following }: { module: GameModule; following: Following } = $props();

  let open = $state<"menu" | "entries" | "review" | "rules" | "settings" | "editor" | null>(null);
  let toSet = $state.raw<object | null>(null);
  let question = $state.raw<Question | null>(null);

  // Each prop is derived apart, so that a table's effects run only for the one that has changed.
  const shown = $derived(following.shown);
  const game = $derived(shown.game);
  const seat = $derived(shown.seat);
  const view = $derived(shown.view);
  const guide = $derived(shown.guide);
  const events = $derived(shown.events as GameEvent[]);
  const move = $derived(events.at(-1)?.move ?? 0);
  const names = $derived(namesOf(following.latest));
  const interactive = $derived(following.isMyMove && !following.busy);
  const suggested = $derived(
    following.hint ? firstStep(lineOf(following.hint.moves[0]), module.coaching) : [],
  );
  const watching = $derived(!!view && !view.result && !following.isMyMove);
  const isWhole = $derived(following.latest.place === following.latest.length);
  const close = () => (open = null);

  function save() {
    saveFile(`${game}-${new Date().toISOString().slice(0, 10)}-seat-${seat}.karibu`, following.latest.record);
    close();
  }

  function setTable() {
    const act = async () => {
      const state = await following.stateToSet();
      if (state) [toSet, open] = [state.view, "editor"];
    };
    if (isWhole) return act();
    const [title, text] = [t("page-follow-set-table-title"), t("page-follow-set-table-text")];
    [open, question] = [null, { title, text, yes: t("page-follow-set-table"), act }];
  }
</script>

<svelte:window onstorage={() => following.catchUp()} />

{#snippet nothing()}{/snippet}
{#snippet afterGame()}
  <Button kind="primary" icon="chart" onclick={() => (open = "review")}>{t("page-follow-review")}</Button>
{/snippet}

{#if open === "editor"}
  <PositionEditor
    {game}
    {seat}
    {names}
    title={t("page-follow-set-table")}
    start={toSet}
    rules={shown.rules}
    players={names.length}
    ondone={(position) => (following.change({ action: "set-table", position: { ...position } }), close())}
    oncancel={close}
  />
{:else}
  <div
    class={["companion", { bare: !view, hinting: following.hint, watching }]}
    data-place={shown.place}
    data-busy={following.busy}
  >
    <Bar>
      <h1>{t(`${game}-title`)}</h1>
      <span class="gap"></span>
      <span data-repeats>
        <Button kind="quiet" icon="undo" label={t("page-undo")} onclick={() => following.undo()} />
      </span>
      <Button
        kind="quiet"
        icon="bulb"
        label={t("page-coach-hint")}
        disabled={!interactive || following.earlier !== null}
        onclick={() => following.askForHint()}
      />
      <Button kind="quiet" icon="log" label={t("page-follow-entries")} onclick={() => (open = "entries")} />
      <Button kind="quiet" icon="menu" label={t("page-follow-menu")} onclick={() => (open = "menu")} />
    </Bar>
    {#if view}
      <main>
        {#key following.jumps}
          <module.Table
            {view}
            {guide}
            {events}
            {move}
            {names}
            {seat}
            {interactive}
            {suggested}
            {afterGame}
            play={(...moves) => following.enter(moves)}
            pace={0}
            beginHold={() => () => {}}
            lookingBack={following.earlier?.purpose === "look"}
            takeBack={null}
            hands={null}
            seatBadge={nothing}
            promptExtra={nothing}
          />
        {/key}
      </main>
    {/if}
    <svelte:element this={view ? "aside" : "main"} class="panel">
      <Panel {module} {following} {names} />
    </svelte:element>
  </div>
{/if}

{#if open === "menu"}
  <Dialog corner title={t("page-follow-menu")} onclose={close}>
    <div class="menu">
      <Button kind="quiet" icon="settings" onclick={setTable}>{t("page-follow-set-table")}</Button>
      <Button kind="quiet" icon="chart" onclick={() => (open = "review")}>{t("page-follow-review")}</Button>
      <Button kind="quiet" icon="book" onclick={() => (open = "rules")}>{t("page-rules-and-cards")}</Button>
      <Button kind="quiet" icon="save" onclick={save}>{t("page-save-record")}</Button>
      <Button kind="quiet" icon="settings" onclick={() => (open = "settings")}>{t("page-settings")}</Button>
      <Button kind="quiet" icon="back" href="/cardboard">{t("page-follow-all-games")}</Button>
    </div>
  </Dialog>
{:else if open === "entries"}
  <Entries {following} {names} onclose={close} />
{:else if open === "review"}
  <Decisions {following} onclose={close} />
{:else if open === "rules"}
  <LookUp {game} rules={view?.rules ?? shown.rules} edition={view?.edition} onclose={close} />
{:else if open === "settings"}
  <SettingsDialog onclose={close} />
{/if}
<Confirm bind:question />

<style>
  .companion {
    display: grid;
    grid-template: "bar bar" var(--bar-height) "stage panel" minmax(0, 1fr) / minmax(0, 1fr) clamp(
        230px,
        26vw,
        400px
      );
    height: 100dvh;
    overflow: hidden;
  }
  main:not(.panel) {
    position: relative;
    grid-area: stage;
    container: stage / size;
    overflow: hidden auto;
    isolation: isolate;
  }
  .panel {
    grid-area: panel;
    overflow: hidden auto;
    background: var(--surface);
    box-shadow: var(--shadow-2);
  }
  @media (orientation: portrait) {
    .companion {
      grid-template: "bar" var(--bar-height) "stage" minmax(0, 1fr) "panel" auto / minmax(0, 1fr);
    }
    aside.panel {
      z-index: 1;
      max-height: 62dvh;
    }
    /* The panel is asking, and the rival's side of the table needs the room. */
    .watching :global([data-for-my-move]) {
      display: none;
    }
    .hinting aside.panel {
      max-height: 32dvh;
    }
  }
  .companion.bare {
    grid-template: "bar" var(--bar-height) "panel" minmax(0, 1fr) / minmax(0, 1fr);
  }
  .bare .panel {
    --key-die: 46px;
    padding-inline: max(0px, 50vw - 28rem);
  }
  .gap {
    flex: 1;
  }
  .menu {
    display: grid;
  }
  .menu :global(.button) {
    justify-content: start;
  }
</style>
