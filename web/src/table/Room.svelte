<!-- The frame round a game: top bar, stage, and the column of log and chat. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import Explainer from "../coach/Explainer.svelte";
  import HintPanel from "../coach/HintPanel.svelte";
  import ReviewPanel from "../coach/ReviewPanel.svelte";
  import Confirm, { type Question } from "../controls/Confirm.svelte";
  import Dialog from "../controls/Dialog.svelte";
  import Notices from "./Notices.svelte";
  import { sound } from "../settings/sounds";
  import { t } from "../text/wording";
  import Announcer from "./Announcer.svelte";
  import type { GameModule } from "./contract";
  import Cover from "./Cover.svelte";
  import Panels, { type Panel } from "./Panels.svelte";
  import { isShortcut } from "./shortcuts";
  import SideColumn from "./SideColumn.svelte";
  import type { Sitting } from "./sitting.svelte";
  import Stage from "./Stage.svelte";
  import TopBar from "./TopBar.svelte";

  let { sitting, game }: { sitting: Sitting; game: GameModule } = $props();

  const wide = new MediaQuery("min-width: 1280px");
  const playback = $derived(sitting.playback);
  const reviewing = $derived(sitting.review.open);
  const logInSight = $derived(wide.current && !reviewing);
  let panel = $state<Panel | null>(null);
  let question = $state.raw<Question | null>(null);
  const open = (wanted: Panel) => (panel = wanted);
  const ask = (asked: Question) => (question = asked);
  let drawer = $state(false);

  const lastLine = $derived(sitting.live.chat.findLast((line) => line.text !== null)?.number ?? 0);
  let lastRead = $state<number | null>(null);
  $effect(() => {
    if (lastLine > untrack(() => lastRead ?? lastLine)) untrack(() => sound("chat"));
  });
  $effect(() => {
    if (logInSight || drawer || lastRead === null) lastRead = lastLine;
  });

  onMount(() => playback.begin());

  function step(event: KeyboardEvent) {
    if (!isShortcut(event) || sitting.coverFor !== null) return;
    if (event.key === "ArrowLeft") playback.step(-1);
    else if (event.key === "ArrowRight") playback.step(1);
    else if (event.key === "Home") playback.goTo(0);
    else if (event.key === "End") playback.skip();
    else return;
    event.preventDefault();
  }
</script>

<svelte:window onkeydown={step} />

{#if sitting.coverFor !== null}
  {#key sitting.coverFor}<Cover {sitting} seat={sitting.coverFor} />{/key}
{:else}
  <div class={["room", { wide: wide.current, reviewing }]}>
    <TopBar
      {sitting}
      unread={lastLine > (lastRead ?? lastLine)}
      {open}
      {ask}
      openDrawer={logInSight ? null : () => (drawer = true)}
    />
    <div class="coach" aria-live={reviewing ? "off" : "polite"}>
      {#if reviewing}
        <ReviewPanel {sitting} coaching={game.coaching} compact={!wide.current} />
      {:else if sitting.hints.showing}
        <HintPanel hints={sitting.hints} compact={!wide.current} />
      {/if}
    </div>
    {#key sitting.table.seat}<Stage {sitting} {game} />{/key}
    {#if logInSight}
      <aside aria-label={t("page-log")}>
        <div class="notices"><Notices {sitting} {open} /></div>
        <SideColumn {sitting} />
      </aside>
    {:else if !reviewing}
      <aside class="notices afloat" aria-label={t("page-table-notices")}>
        <Notices {sitting} {open} />
      </aside>
    {/if}
    <Announcer {sitting} />
  </div>
  {#if drawer && !logInSight}
    <Dialog title={t(sitting.social ? "page-log-and-chat" : "page-log")} onclose={() => (drawer = false)}>
      <div class="drawer"><SideColumn {sitting} onstep={() => (drawer = false)} /></div>
    </Dialog>
  {/if}
  {#if sitting.table.guided}<Explainer {sitting} {game} />{/if}
  <Confirm bind:question />
  <Panels {sitting} {ask} bind:panel />
{/if}

<style>
  .room {
    position: relative;
    display: grid;
    grid-template: "bar" var(--bar-height) "coach" auto "stage" minmax(0, 1fr) / minmax(0, 1fr);
    height: 100dvh;
    overflow: hidden;
  }
  .wide {
    grid-template:
      "bar bar" var(--bar-height) "stage coach" auto "stage side" minmax(0, 1fr) / minmax(0, 1fr)
      clamp(260px, 17vw, 360px);
  }
  .wide.reviewing {
    grid-template: "bar bar" var(--bar-height) "stage coach" minmax(0, 1fr) / minmax(0, 1fr) clamp(
        350px,
        24vw,
        460px
      );
  }
  .coach {
    grid-area: coach;
  }
  .wide > :is(.coach, aside) {
    border-left: 1px solid var(--line);
    background: var(--surface);
  }
  aside:not(.afloat) {
    display: grid;
    grid-area: side;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }
  .notices {
    display: grid;
    gap: var(--space-2);
  }
  .notices:has(> :global(*)) {
    padding: var(--space-2);
  }
  .afloat {
    position: absolute;
    inset: 0 0 auto auto;
    grid-area: stage;
    z-index: 2;
    width: min(100%, 400px);
    filter: drop-shadow(0 4px 10px #1a0f0b66);
    pointer-events: none;
  }
  .afloat > :global(*) {
    pointer-events: auto;
  }
  .drawer {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    height: min(560px, 100dvh - 120px);
    margin: 0 calc(-1 * var(--space-4)) calc(-1 * var(--space-5));
  }
</style>
