<!-- Starts a game against bots from the move on show. -->
<script lang="ts">
  import { request } from "../api/request";
  import Choice from "../controls/Choice.svelte";
  import Dialog from "../controls/Dialog.svelte";
  import { reported } from "../controls/toasts.svelte";
  import BotPicker from "../friends/BotPicker.svelte";
  import { openTable } from "../table/opening";
  import { t } from "../text/wording";
  import type { Board } from "./board.svelte";

  let { board, onclose }: { board: Board; onclose: () => void } = $props();

  const toMove = $derived(board.shown?.place.view.to_move as number | null);
  let mine = $derived(toMove ?? 0);

  async function start(level: string) {
    const record = await request<string>("GET", board.path("/record"), { query: { node: board.at.end } });
    const seats = board.names.map((_, seat) => (seat === mine ? "me" : `bot:${level}`));
    await openTable({ game: board.study.game, record, seats });
  }
</script>

<Dialog title={t("page-analysis-play")} {onclose}>
  {#if toMove === null}
    <p>{t("page-analysis-play-over")}</p>
  {:else}
    <div class="stack">
      <Choice
        legend={t("page-analysis-play-as")}
        options={[...board.names.keys()]}
        label={(seat) => board.names[seat]}
        note={t("page-analysis-play-note")}
        bind:value={mine}
      />
      <BotPicker
        game={board.study.game}
        action={t("page-start")}
        onpick={(level) => reported(start(level))}
      />
    </div>
  {/if}
</Dialog>
