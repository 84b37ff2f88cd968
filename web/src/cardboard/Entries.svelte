<!-- Every entry, the latest first. Any of them can be mended. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { explain } from "../api/request";
  import type { NotebookEntry } from "../api/schema";
  import Button from "../controls/Button.svelte";
  import Dialog from "../controls/Dialog.svelte";
  import { t } from "../text/wording";
  import { look, type Following } from "./following.svelte";
  import { entryText } from "./words";

  let { following, names, onclose }: { following: Following; names: string[]; onclose: () => void } =
    $props();

  const listing = untrack(() => look(following.latest.record, { with_entries: true }));
  let chosen = $state<number | null>(null);

  function mends({ place: at, seat, facts }: NotebookEntry): Record<string, false | (() => Promise<void>)> {
    return {
      change: seat !== null && (() => following.goBack(at, "replace")),
      "ask-again": Object.keys(facts).length > 0 && (() => following.change({ action: "ask-again", at })),
      insert: at > 0 && (() => following.goBack(at, "enter")),
      drop: at > 0 && (() => following.change({ action: "drop", at })),
      "drop-onwards": at > 0 && (() => following.change({ action: "drop-onwards", at })),
    };
  }
</script>

<Dialog title={t("page-follow-entries")} {onclose}>
  <p class="note">{t("page-follow-entries-about")}</p>
  {#await listing}
    <p>{t("page-loading")}</p>
  {:then { game, entries, place }}
    <ol>
      {#each [...entries].reverse() as entry (entry.place)}
        <li
          class={{ chosen: chosen === entry.place }}
          style:--colour={entry.seat === null ? "var(--line-strong)" : `var(--player-${entry.seat})`}
        >
          <button
            aria-expanded={chosen === entry.place}
            disabled={entry.place > place}
            onclick={() => (chosen = chosen === entry.place ? null : entry.place)}
          >
            <small>{entry.place}</small>
            {entryText(game, entry, names)}
          </button>
          {#if chosen === entry.place}
            <div>
              {#each Object.entries(mends(entry)) as [name, mend] (name)}
                {#if mend}
                  <Button size="small" onclick={() => (mend(), onclose())}>{t(`page-follow-${name}`)}</Button>
                {/if}
              {/each}
            </div>
          {/if}
        </li>
      {/each}
    </ol>
  {:catch error}
    <p role="alert">{explain(error)}</p>
  {/await}
</Dialog>

<style>
  li {
    margin-top: 2px;
    border-left: 4px solid var(--colour);
    border-radius: var(--radius-1);
  }
  li.chosen,
  li:hover {
    background: var(--sunken);
  }
  li > button {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    width: 100%;
    min-height: 40px;
    padding: 0 var(--space-2);
    text-align: left;
    overflow-wrap: anywhere;
  }
  li > button:disabled {
    color: var(--muted);
    font-style: italic;
  }
  small {
    flex: none;
    min-width: 1.5rem;
    color: var(--muted);
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    padding: var(--space-2);
  }
</style>
