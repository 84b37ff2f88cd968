<!-- A game's top bar: how the table stands, and the ways to all that is not on it. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import HintButton from "../coach/HintButton.svelte";
  import Button from "../controls/Button.svelte";
  import type { Question } from "../controls/Confirm.svelte";
  import Icon from "../controls/Icon.svelte";
  import ChangedBadge from "../rules/ChangedBadge.svelte";
  import { t } from "../text/wording";
  import Bar from "../controls/Bar.svelte";
  import { standing } from "../table/names";
  import type { Panel } from "./Panels.svelte";
  import { rewinding, undoLabel, undoLast } from "../table/undoing";
  import type { CoachedClient } from "../coach/client.svelte";
  import Stepper from "./Stepper.svelte";

  interface Props {
    client: CoachedClient;
    unread: boolean;
    open: (panel: Panel) => void;
    ask: (question: Question) => void;
    /** Null where the log is in sight anyway. */
    openDrawer: (() => void) | null;
  }

  let { client, unread, open, ask, openDrawer }: Props = $props();

  const roomy = new MediaQuery("min-width: 860px");
  const table = $derived(client.table);
  const playback = $derived(client.playback);
  const review = $derived(client.review);
  const mine = $derived(table.my_turn && playback.caughtUp);
  const lost = $derived(client.live.connection === "lost");
  const skippable = $derived(playback.following && (playback.latest - playback.at > 1 || playback.holding));
</script>

<Bar>
  <h1 class={{ "visually-hidden": !roomy.current }}>{t(`${table.game}-title`)}</h1>
  {#if playback.following || roomy.current}
    <p class={["standing", { mine, lost }]} role={lost ? "alert" : undefined}>
      {#if lost}
        <Icon name="warning" /> {t("page-reconnecting")}
      {:else if client.suspense}
        {t("page-final-scoring")}
      {:else if playback.following && client.sharedDevice && !playback.caughtUp}
        <!-- Another person's name over this player's cards would call for the device. -->
        {t("page-meanwhile")}
      {:else if playback.following}
        {standing(table, client.toMove)}
      {:else}
        {t("page-looking-back")}
      {/if}
    </p>
  {/if}
  {#if skippable}
    <Button kind="quiet" size="small" icon="skip" onclick={() => playback.skip()}>{t("page-skip")}</Button>
  {/if}
  <span class="gap"></span>
  {#if table.spectators && roomy.current}
    <span class="watchers"><Icon name="eye" /> {t("page-spectators", { count: table.spectators })}</span>
  {/if}
  {#if roomy.current || !playback.following}<Stepper {client} />{/if}
  {#if roomy.current}
    <span class="rule"></span>
    {#if client.hints.allowed}
      <HintButton {client} {ask} roomy />
    {:else if client.over}
      <Button
        kind="quiet"
        icon="chart"
        aria-expanded={review.open}
        onclick={() => (review.open = !review.open)}
      >
        {t("page-coach-review")}
      </Button>
    {/if}
    {#if table.seat !== null}
      <Button
        kind="quiet"
        icon="undo"
        disabled={playback.following ? !table.undo : !client.mayRewind}
        title={playback.following ? undoLabel(client) : undefined}
        onclick={() => (playback.following ? undoLast(client, ask) : ask(rewinding(client, playback.at)))}
      >
        {t("page-undo")}
      </Button>{/if}
    <ChangedBadge rules={table.view.rules} onclick={() => open("rules")} />
    <Button kind="quiet" icon="book" onclick={() => open("rules")}>{t("page-rules")}</Button>
  {:else if playback.following && !skippable}
    {#if client.hints.allowed}<HintButton {client} {ask} roomy={false} />{/if}
    {#if table.view.rules === "standard"}
      <Button kind="quiet" icon="book" label={t("page-rules")} onclick={() => open("rules")} />
    {:else}
      <ChangedBadge rules={table.view.rules} onclick={() => open("rules")} />
    {/if}
  {/if}
  {#if openDrawer && (playback.following || roomy.current)}
    <span class={{ unread }}>
      <Button
        kind="quiet"
        icon={client.social ? "chat" : "log"}
        label={t(unread ? "page-new-chat" : client.social ? "page-log-and-chat" : "page-log")}
        onclick={openDrawer}
      />
    </span>
  {/if}
  <Button kind="quiet" icon="menu" label={t("page-menu")} onclick={() => open("menu")} />
</Bar>

<style>
  h1 {
    margin-right: var(--space-3);
  }
  .standing {
    min-width: 0;
    padding: 3px var(--space-3);
    overflow: hidden;
    border-radius: 14px;
    background: #fdf3dc1a;
    font-size: var(--text-s);
    font-weight: 600;
    text-overflow: ellipsis;
  }
  @media (max-width: 520px) {
    .standing {
      display: -webkit-box;
      /* A third line would show through padding, but not through a border. */
      padding: 0 var(--space-2);
      border-block: 3px solid transparent;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
      line-clamp: 2;
      line-height: 1.1;
      overflow-wrap: anywhere;
      text-align: center;
      white-space: normal;
    }
  }
  .mine {
    background: var(--gold);
    color: var(--ink);
  }
  .lost {
    background: var(--red);
    color: var(--cream);
  }
  .gap {
    flex: 1;
  }
  .watchers {
    margin-right: var(--space-4);
    color: var(--sand);
    font-size: var(--text-s);
  }
  .rule {
    height: 20px;
    margin-inline: var(--space-2);
    border-left: 1px solid #fdf3dc33;
  }
  .unread {
    position: relative;
  }
  .unread::after {
    position: absolute;
    inset: 7px 6px auto auto;
    width: 12px;
    height: 12px;
    border: 2px solid var(--bar);
    border-radius: 50%;
    background: var(--gold);
    content: "";
    pointer-events: none;
  }
</style>
