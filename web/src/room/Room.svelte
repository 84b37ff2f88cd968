<!-- The frame round a game: top bar, stage, and the column of log and chat. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { playerInterrupted } from "../browser/presses";
  import Explainer from "../coach/Explainer.svelte";
  import HintPanel from "../coach/HintPanel.svelte";
  import ReviewPanel from "../coach/ReviewPanel.svelte";
  import Confirm, { type Question } from "../controls/Confirm.svelte";
  import Dialog from "../controls/Dialog.svelte";
  import { closeSheets } from "../navigation/sheets";
  import Notices from "./Notices.svelte";
  import { sound } from "../settings/sounds";
  import { withMessages } from "../text/catalogue.svelte";
  import { followFigures } from "../text/figures.svelte";
  import { t } from "../text/wording";
  import Announcer from "./Announcer.svelte";
  import type { GameModule } from "../table/contract";
  import Cover from "./Cover.svelte";
  import Panels, { type Panel } from "./Panels.svelte";
  import { isShortcut } from "../controls/shortcuts";
  import SideColumn from "./SideColumn.svelte";
  import type { CoachedClient } from "../coach/client.svelte";
  import Stage from "./Stage.svelte";
  import TopBar from "./TopBar.svelte";

  let { client, game }: { client: CoachedClient; game: GameModule } = $props();

  // The log is also read while the table is covered.
  followFigures(() => client.table.guide.figures as object | undefined);

  const wide = new MediaQuery("min-width: 1280px");
  const upright = new MediaQuery("orientation: portrait");
  const coachAbove = $derived(upright.current && !wide.current);
  const playback = $derived(client.playback);
  const coverFor = $derived(client.handover.coverFor);
  const reviewing = $derived(client.review.open);
  const logInSight = $derived(wide.current && !reviewing);
  let panel = $state<Panel | null>(null);
  let question = $state.raw<Question | null>(null);
  const open = (wanted: Panel) => (panel = wanted);
  const ask = (asked: Question) => (question = asked);
  let drawer = $state(false);

  const timed = $derived(!!client.table.time_control && !reviewing);
  const faces = $derived(timed && withMessages(import("../clocks/ClockFaces.svelte"), "clocks"));

  let heard = untrack(() => client.chat.latest);
  $effect(() => {
    if (client.chat.latest > heard) untrack(() => sound("chat"));
    heard = client.chat.latest;
  });

  // The clock does not wait for a sheet to be closed. One with nothing to choose need not disturb anyone.
  const timedChoice = $derived.by(() => {
    const { clock, my_turn, view, version } = client.table;
    return clock && my_turn && (view.legal_moves as string[]).length > 1 ? version : null;
  });
  $effect(() => {
    if (timedChoice !== null && untrack(closeSheets)) playerInterrupted();
  });

  // What one player had open is not for the next.
  $effect(() => {
    if (coverFor !== null) [panel, question, drawer] = [null, null, false];
  });

  onMount(() => playback.begin());

  function step(event: KeyboardEvent) {
    if (!isShortcut(event) || coverFor !== null) return;
    if (event.key === "ArrowLeft") playback.step(-1);
    else if (event.key === "ArrowRight") playback.step(1);
    else if (event.key === "Home") playback.goTo(0);
    else if (event.key === "End") playback.skip();
    else return;
    event.preventDefault();
  }
</script>

<svelte:window onkeydown={step} />

{#if coverFor !== null}
  {#key coverFor}<Cover {client} seat={coverFor} />{/key}
{:else}
  <div class={["room", { wide: wide.current, reviewing }]}>
    <TopBar
      {client}
      unread={client.chat.unread > 0}
      {open}
      {ask}
      openDrawer={logInSight ? null : () => (drawer = true)}
    />
    {#if faces}
      <section class="clocks">
        {#await faces then { default: ClockFaces }}<ClockFaces {client} tall={wide.current} />{/await}
      </section>
    {/if}
    <div class="coach" aria-live={reviewing ? "off" : "polite"}>
      {#if reviewing}
        <ReviewPanel {client} coaching={game.coaching} above={coachAbove} />
      {:else if client.hints.showing}
        <HintPanel hints={client.hints} above={coachAbove} />
      {/if}
    </div>
    {#key client.table.seat}<Stage {client} {game} />{/key}
    {#if logInSight}
      <aside aria-label={t("page-log")}>
        <div class="notices"><Notices {client} {open} /></div>
        <SideColumn {client} />
      </aside>
    {:else if !reviewing}
      <aside class="notices above" aria-label={t("page-table-notices")}>
        <Notices {client} {open} />
      </aside>
    {/if}
    <Announcer {client} />
  </div>
  {#if drawer && !logInSight}
    <Dialog title={t(client.social ? "page-log-and-chat" : "page-log")} onclose={() => (drawer = false)}>
      <div class="drawer"><SideColumn {client} onstep={() => (drawer = false)} /></div>
    </Dialog>
  {/if}
  {#if client.table.guided}<Explainer {client} {game} />{/if}
  <Confirm bind:question />
  <Panels {client} {ask} bind:panel />
{/if}

<style>
  .room {
    /* A game's table needs 468 px. */
    --coach-height: clamp(100px, 100dvh - var(--bar-height) - 468px, 30dvh);
    position: relative;
    display: grid;
    grid-template:
      "bar" var(--bar-height) "clocks" auto "notices" auto "coach" auto "stage" minmax(0, 1fr)
      / minmax(0, 1fr);
    height: 100dvh;
    overflow: hidden;
  }
  .wide {
    --coach-height: 70dvh;
    grid-template:
      "bar bar" var(--bar-height) "stage clocks" auto "stage coach" auto "stage side" minmax(0, 1fr) / minmax(
        0,
        1fr
      )
      clamp(260px, 17vw, 360px);
  }
  .wide.reviewing {
    grid-template: "bar bar" var(--bar-height) "stage coach" minmax(0, 1fr) / minmax(0, 1fr) clamp(
        350px,
        24vw,
        460px
      );
  }
  .clocks {
    grid-area: clocks;
    min-height: 27px;
  }
  .coach {
    grid-area: coach;
  }
  @media (orientation: landscape) {
    .room:not(.wide) {
      --coach-height: calc(100dvh - var(--bar-height));
      grid-template:
        "bar bar" var(--bar-height) "clocks coach" auto "notices coach" auto "stage coach" minmax(0, 1fr)
        / minmax(0, 1fr)
        auto;
    }
    .room:not(.wide) > .coach:not(:empty) {
      width: clamp(220px, 30vw, 350px);
      border-left: 1px solid var(--line);
      background: var(--surface);
    }
  }
  .wide > :is(.clocks, .coach, aside) {
    border-left: 1px solid var(--line);
    background: var(--surface);
  }
  aside:not(.above) {
    display: grid;
    grid-area: side;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }
  /* Notices take a row of their own, so that they cover nothing. */
  .above {
    --spacing: var(--space-1);
    --notices-height: 30dvh;
    grid-area: notices;
  }
  .drawer {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    height: min(560px, 100dvh - 120px);
    margin: 0 calc(-1 * var(--space-4)) calc(-1 * var(--space-5));
  }
</style>
