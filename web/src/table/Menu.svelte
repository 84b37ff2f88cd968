<!-- All that can be done at a table, apart from moves. -->
<script lang="ts">
  import { maySaveRecord, saveRecord } from "../api/record";
  import { reported } from "../app/toasts.svelte";
  import type { Question } from "../controls/Confirm.svelte";
  import Dialog from "../controls/Dialog.svelte";
  import Icon, { type IconName } from "../controls/Icon.svelte";
  import { joined, t } from "../text/wording";
  import { deleting, resigning, rewinding } from "./questions";
  import type { Panel } from "./Panels.svelte";
  import type { Sitting } from "./sitting.svelte";

  interface Props {
    sitting: Sitting;
    open: (panel: Panel | null) => void;
    ask: (question: Question) => void;
  }

  let { sitting, open, ask }: Props = $props();

  const table = $derived(sitting.table);
  const playback = $derived(sitting.playback);
  const bots = $derived(
    table.seats.flatMap(({ kind, bot }, seat) =>
      kind === "bot" ? [t("page-named-bot", { name: sitting.names[seat], level: bot })] : [],
    ),
  );
  const seated = $derived(table.seat !== null || table.host);
  const playing = $derived(
    table.status === "playing" && table.seat !== null && !table.seats[table.seat].resigned,
  );
</script>

{#snippet item(icon: IconName, id: string, act: () => unknown, grave = false)}
  <li>
    <button
      class={{ grave }}
      onclick={() => {
        open(null);
        act();
      }}
    >
      <Icon name={icon} />{t(id)}
    </button>
  </li>
{/snippet}

<Dialog corner title={t(`${table.game}-title`)} onclose={() => open(null)}>
  <ul>
    {#if sitting.mayRewind}
      {@render item("undo", "page-undo-to-here", () => ask(rewinding(sitting)))}
    {:else if table.undo && playback.following}
      {@render item("undo", table.undo.needs_consent ? "page-ask-undo" : "page-undo-last", () =>
        sitting.undo(),
      )}
    {/if}
    {#if playback.following && playback.at > 0}{@render item("back", "page-step-through", () =>
        playback.step(-1),
      )}{/if}
    {#if table.outcome}{@render item(
        "chart",
        "page-coach-review-game",
        () => (sitting.review.open = true),
      )}{/if}
    {#if table.outcome && seated}{@render item("repeat", "page-rematch", () => sitting.rematch())}{/if}
    {@render item("book", "page-rules-and-cards", () => open("rules"))}
    {#if table.guided && playing}
      {const { explanations } = $derived(sitting)}
      {@render item(
        "bulb",
        `page-coach-${explanations.on ? "stop" : "start"}-explaining`,
        () => (explanations.on = !explanations.on),
      )}
    {/if}
    {#if sitting.social}{@render item("people", "page-players-and-links", () => open("players"))}{/if}
    {#if table.orders && playing}{@render item("log", "page-orders", () => open("orders"))}{/if}
    {#if maySaveRecord(table)}
      {@render item("save", "page-save-record", () => reported(saveRecord(table, sitting.live.token)))}
    {/if}
    {@render item("settings", "page-settings", () => open("settings"))}
    {#if playing}{@render item("flag", "page-resign", () => ask(resigning(sitting)), true)}{/if}
    {#if seated && !(playing && sitting.social)}
      {@render item(
        "trash",
        "page-delete-game",
        () => ask(deleting(table, sitting.remove.bind(sitting))),
        true,
      )}
    {/if}
  </ul>
  {#if bots.length > 1}<p class="note">{joined(bots)}</p>{/if}
  {#if table.assisted}<p class="note">{t("page-assisted")}</p>{/if}
</Dialog>

<style>
  ul {
    margin: 0 calc(-1 * var(--space-3)) calc(-1 * var(--space-3));
  }
  button {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    width: 100%;
    min-height: 46px;
    padding-inline: var(--space-3);
    border-radius: var(--radius-2);
    outline-offset: -3px;
    text-align: start;
  }
  @media (hover: hover) {
    button:hover {
      background: var(--sunken);
    }
  }
  .grave {
    color: var(--bad);
  }
  .note {
    margin-top: var(--space-4);
  }
</style>
