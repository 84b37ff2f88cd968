<!-- The chat's notices that a player must not miss. Each stays until it is put away, across reloads too. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Button from "../controls/Button.svelte";
  import Callout from "../controls/Callout.svelte";
  import Confirm, { type Question } from "../controls/Confirm.svelte";
  import type { TableClient } from "../table/client.svelte";
  import { recallTable, rememberTable, type TableMemory } from "../table/memory";
  import { t } from "../text/wording";
  import { shuttingOut } from "./links";
  import { noticeText, seatNotices, undoNotice } from "./notices";

  let { client }: { client: TableClient } = $props();

  let memory = $state.raw(untrack(() => recallTable(client.live.id)));
  const table = $derived(client.table);
  const aboutSeats = $derived(seatNotices(table, memory.seatNoticesSeen));
  const aboutUndo = $derived(
    table.outcome ? null : undoNotice(table, client.live.chat, memory.undoNoticesSeen),
  );
  const hostHasLink = $derived(
    aboutSeats.some(({ notice, seat }) => notice === "server-notice-new-link" && seat === table.seat),
  );
  let question = $state.raw<Question | null>(null);
  const lastDecision = $derived(table.last_decision);

  function remember(changes: Partial<TableMemory>) {
    rememberTable(table.id, changes);
    memory = recallTable(table.id);
  }

  // Whoever plays on has seen how the undo ended.
  let decided = untrack(() => lastDecision);
  $effect(() => {
    if (lastDecision > decided) untrack(() => aboutUndo && remember({ undoNoticesSeen: aboutUndo.number }));
    decided = lastDecision;
  });
</script>

{#if aboutSeats.length}
  <Callout
    icon="warning"
    ondismiss={() => remember({ seatNoticesSeen: Math.max(...aboutSeats.map(({ number }) => number)) })}
  >
    {#each aboutSeats as line (line.number)}<p>{noticeText(line)}</p>{/each}
    {#if hostHasLink}
      <p>{t("page-host-has-link")}</p>
      <Button size="small" onclick={() => (question = shuttingOut(client))}>
        {t("page-revoke-own-links")}
      </Button>
    {/if}
  </Callout>
{/if}
{#if aboutUndo}
  <Callout icon="undo" ondismiss={() => remember({ undoNoticesSeen: aboutUndo.number })}>
    {noticeText(aboutUndo)}
  </Callout>
{/if}
<Confirm bind:question />
