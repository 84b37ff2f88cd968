<!-- All that can be done at a table, apart from moves. -->
<script lang="ts">
  import { maySaveRecord, saveRecord } from "../api/record";
  import { reported } from "../controls/toasts.svelte";
  import type { Question } from "../controls/Confirm.svelte";
  import Dialog from "../controls/Dialog.svelte";
  import Icon, { type IconName } from "../controls/Icon.svelte";
  import { route } from "../navigation/route.svelte";
  import { joined, t } from "../text/wording";
  import { leavingLabel, leavingQuestion, mayLeave } from "../friends/leaving";
  import { resigning } from "../table/questions";
  import { rewinding, undoLabel, undoLast } from "../table/undoing";
  import type { Panel } from "./Panels.svelte";
  import type { CoachedClient } from "../coach/client.svelte";

  interface Props {
    client: CoachedClient;
    open: (panel: Panel | null) => void;
    ask: (question: Question) => void;
  }

  let { client, open, ask }: Props = $props();

  const table = $derived(client.table);
  const playback = $derived(client.playback);
  const bots = $derived(
    table.seats.flatMap(({ kind, bot }, seat) =>
      kind === "bot" ? [t("page-named-bot", { name: client.names[seat], level: bot })] : [],
    ),
  );
  const seated = $derived(table.seat !== null || table.host);
  const playing = $derived(
    table.status !== "over" && table.seat !== null && !table.seats[table.seat].resigned,
  );
</script>

{#snippet item(icon: IconName, id: string, act: () => unknown, grave = false)}
  {@render entry(icon, t(id), act, grave)}
{/snippet}

{#snippet entry(icon: IconName, label: string, act: () => unknown, grave = false)}
  <li>
    <button
      class={{ grave }}
      onclick={() => {
        open(null);
        act();
      }}
    >
      <Icon name={icon} />{label}
    </button>
  </li>
{/snippet}

<Dialog corner title={t(`${table.game}-title`)} onclose={() => open(null)}>
  <ul>
    {#if client.mayRewind}
      {@render item("undo", "page-undo-to-here", () => ask(rewinding(client, playback.at)))}
    {:else if table.undo && playback.following}
      {@render entry("undo", undoLabel(client), () => undoLast(client, ask))}
    {/if}
    {#if playback.following && playback.at > 0}{@render item("back", "page-step-through", () =>
        playback.step(-1),
      )}{/if}
    {#if client.over}{@render item("chart", "page-coach-review-game", () => (client.review.open = true))}{/if}
    {#if client.over}{@render item("branch", "page-analyse", () => client.review.analyse())}{/if}
    {#if client.over && seated && !client.table.tournament}{@render item("repeat", "page-rematch", () =>
        client.rematch(),
      )}{/if}
    {#if table.tournament}
      {@render item("trophy", "page-to-tournament", () => route.go(`/club/tournaments/${table.tournament}`))}
    {/if}
    {@render item("book", "page-rules-and-cards", () => open("rules"))}
    {#if table.guided && playing}
      {const { explanations } = $derived(client)}
      {@render item(
        "bulb",
        `page-coach-${explanations.on ? "stop" : "start"}-explaining`,
        () => (explanations.on = !explanations.on),
      )}
    {/if}
    {#if client.social}{@render item("people", "page-players-and-links", () => open("players"))}{/if}
    {#if table.orders && playing}{@render item("log", "page-orders", () => open("orders"))}{/if}
    {#if maySaveRecord(table)}
      {@render item("save", "page-save-record", () => reported(saveRecord(table, client.live.token)))}
    {/if}
    {#if playing}
      {@render item("save", "page-save-seen", () =>
        reported(saveRecord(table, client.live.token, table.seat!)),
      )}
    {/if}
    {@render item("settings", "page-settings", () => open("settings"))}
    {#if playing}{@render item("flag", "page-resign", () => ask(resigning(client)), true)}{/if}
    {#if mayLeave(table)}
      {@render item(
        "trash",
        leavingLabel(table),
        () => ask(leavingQuestion(table, client.remove.bind(client))),
        true,
      )}
    {/if}
  </ul>
  {#if bots.length > 1}<p class="note">{joined(bots)}</p>{/if}
  {#if table.rated}<p class="note">{t("page-rated")}</p>{/if}
  {#if table.assisted}<p class="note">{t(table.guided ? "page-assisted-guided" : "page-assisted")}</p>{/if}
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
    overflow-wrap: anywhere;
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
