<!-- What I can do about the person whom the table waits for: remind them, and in the end seat a bot. -->
<script lang="ts">
  import type { TableClient } from "../table/client.svelte";
  import { span } from "../text/time";
  import { t } from "../text/wording";
  import BotPicker from "./BotPicker.svelte";
  import ShareField from "./ShareField.svelte";
  import { sinceHeard } from "../table/ticking.svelte";

  let { client, seat, url }: { client: TableClient; seat: number; url: string } = $props();

  const since = sinceHeard(() => client.live, 1000);
  const table = $derived(client.table);
  const name = $derived(client.names[seat]);
  const waited = $derived(table.waited_seconds + since.seconds);
</script>

<ShareField
  label={t("page-nudge", { name })}
  text={t("page-nudge-message", { game: t(`${table.game}-title`), url })}
/>
{#if !table.fair && waited > table.away_seconds}
  <p class="note">{t("page-holding-up", { name, time: span(waited) })}</p>
  <BotPicker
    game={client.table.game}
    action={t("page-hand-to-bot")}
    onpick={(level) => client.change("PUT", `/seats/${seat}/bot`, { level })}
  />
{:else if !table.fair}
  <p class="note">{t("page-hand-to-bot-later", { name, time: span(table.away_seconds) })}</p>
{/if}
