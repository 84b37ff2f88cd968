<!-- A listed table: one to join, or one to watch. -->
<script lang="ts">
  import { asMe } from "../../api/club.svelte";
  import type { ListedTable } from "../../api/schema";
  import Button from "../../controls/Button.svelte";
  import { reported } from "../../controls/toasts.svelte";
  import { route } from "../../navigation/route.svelte";
  import { t } from "../../text/wording";
  import GameRow from "../GameRow.svelte";
  import { ratingText } from "../ratings/figures";
  import { lobby } from "./lobby.svelte";
  import { termsText } from "./terms";

  let { table, mayJoin }: { table: ListedTable; mayJoin: boolean } = $props();

  const { id, game, seats, status } = $derived(table);
  const free = $derived(seats.filter(({ kind }) => kind === "empty").length);
  const deserted = $derived(free && !seats.some(({ connected, mine }) => connected || mine));
  const facts = $derived(
    [
      termsText({ ...table, players: seats.length, clock: table.time_control }),
      free ? t("page-lobby-free-seats", { count: free }) : t("page-move-count", { count: table.move_count }),
      ...(deserted ? [t("page-lobby-nobody-at-table")] : []),
    ].join(" · "),
  );

  async function join() {
    if (await reported(asMe("POST", `/tables/${id}/join`, { body: {} }))) route.go(`/t/${id}`);
    else await lobby.refresh();
  }
</script>

<GameRow {game} {facts}>
  {#each seats as { kind, name, bot }, seat (seat)}
    {#if kind !== "empty"}
      {const rating = $derived(table.ratings[seat])}
      <span>
        <b>{kind === "bot" ? t("page-bot", { level: bot }) : (name ?? t("page-lobby-guest"))}</b>
        <span class="note">{rating ? ratingText(rating) : t("page-lobby-no-rating")}</span>
      </span>
    {/if}
  {/each}
  {#snippet actions()}
    {#if seats.some(({ mine }) => mine)}
      <Button href="/t/{id}">{t("page-lobby-return")}</Button>
    {:else if status !== "waiting"}
      <Button href="/t/{id}">{t("page-lobby-watch")}</Button>
    {:else if mayJoin}
      <Button kind="primary" onclick={join}>{t("page-sit-down")}</Button>
    {/if}
  {/snippet}
</GameRow>
