<!-- An undo that waits for the other people's consent. -->
<script lang="ts">
  import type { UndoRequest } from "../api/schema";
  import Button from "../controls/Button.svelte";
  import Callout from "../controls/Callout.svelte";
  import type { TableClient } from "../table/client.svelte";
  import { joined, t } from "../text/wording";

  let { client, wish }: { client: TableClient; wish: UndoRequest } = $props();

  const seats = $derived(client.table.seats);
  const asked = $derived(wish.waiting_for.some((seat) => seats[seat].mine));
  const answer = (agree: boolean) => client.change("POST", "/undo/consent", { to: wish.to, agree });
</script>

<Callout icon="undo">
  {#if asked}
    {t("page-undo-asked", { name: client.names[wish.seat], count: wish.count })}
  {:else}
    {t("page-undo-waiting", { names: joined(wish.waiting_for.map((seat) => client.names[seat])) })}
  {/if}
  {#snippet actions()}
    {#if asked}
      <Button size="small" kind="primary" onclick={() => answer(true)}>{t("page-undo-agree")}</Button>
      <Button size="small" onclick={() => answer(false)}>{t("page-undo-refuse")}</Button>
    {:else if seats[wish.seat].mine}
      <Button size="small" onclick={() => answer(false)}>{t("page-undo-withdraw")}</Button>
    {/if}
  {/snippet}
</Callout>
