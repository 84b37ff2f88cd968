<!-- A member's club games, to review. An organiser can void one here. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { asMe, club } from "../../api/club.svelte";
  import type { GameResult, ResultList } from "../../api/schema";
  import Button from "../../controls/Button.svelte";
  import Change from "../../controls/Change.svelte";
  import { reported } from "../../controls/toasts.svelte";
  import { route } from "../../navigation/route.svelte";
  import { openTable } from "../../table/opening";
  import { ago } from "../../text/time";
  import { t } from "../../text/wording";
  import GameRow from "../GameRow.svelte";
  import Panel from "../Panel.svelte";
  import PlayerName from "./PlayerName.svelte";
  import VoidDialog from "./VoidDialog.svelte";

  let { name, onvoid }: { name: string; onvoid: () => void } = $props();

  let list = $state.raw<ResultList | null>(null);
  let voiding = $state.raw<GameResult | null>(null);

  async function extend() {
    const known = list?.results ?? [];
    const query = { before: known.at(-1)?.number ?? null };
    const page = await reported(
      asMe<ResultList>("GET", `/members/${encodeURIComponent(name)}/results`, { query }),
    );
    if (page) list = { ...page, results: [...known, ...page.results] };
  }

  /** A game whose table is gone is opened from its record, at a table of my own. */
  async function review({ id, game, seats, has_table }: GameResult) {
    if (has_table) return route.go(`/t/${id}#review`);
    const record = await asMe<string>("GET", `/results/${id}/record`);
    const kinds = seats.map(({ bot }) => (bot ? `bot:${bot}` : "me"));
    await openTable({ game, record, seats: kinds, names: seats.map(({ name }) => name) }, "#review");
  }

  function verdict({ seats }: GameResult): string {
    const { place } = seats.find((seat) => seat.name === name)!;
    if (seats.every((seat) => seat.place === place)) return t("page-ratings-drew");
    if (place === 1) return t("page-ratings-won");
    return seats.length === 2
      ? t("page-ratings-lost")
      : t("page-ratings-placed", { place, count: seats.length });
  }

  function facts(result: GameResult): string {
    const { rated, reason, seats, ended_at } = result;
    const inOrder = [...seats].sort((one, other) => +(other.name === name) - +(one.name === name));
    return [
      reason === "played"
        ? inOrder.map(({ score }) => score).join("–")
        : t("page-ratings-reason", { reason }),
      ...(rated ? [] : [t("page-lobby-unrated")]),
      ago(ended_at),
    ].join(" · ");
  }

  onMount(extend);
</script>

<Panel title={t("page-ratings-results")}>
  {#if list?.results.length}
    <ul>
      {#each list.results as result (result.id)}
        {const change = $derived(result.seats.find((seat) => seat.name === name)!.change)}
        <GameRow game={result.game} facts={facts(result)}>
          <span>
            {#if result.void}<s>{verdict(result)}</s> <b>{t("page-ratings-void")}</b>{:else}<b>
                {verdict(result)}
              </b>{/if}
            {#if change !== null}<Change by={change} />{/if}
          </span>
          <span>
            {t("page-ratings-against")}
            {#each result.seats.filter((seat) => seat.name !== name) as seat, index (index)}
              {index ? ", " : ""}<PlayerName name={seat.name} bot={seat.bot} />
            {/each}
          </span>
          {#snippet actions()}
            {#if result.has_record}
              <Button size="small" onclick={() => reported(review(result))}>{t("page-coach-review")}</Button>
            {/if}
            {#if club.me?.organiser && !result.void}
              <Button kind="quiet" size="small" onclick={() => (voiding = result)}>
                {t("page-ratings-do-void")}
              </Button>
            {/if}
          {/snippet}
        </GameRow>
      {/each}
    </ul>
    {#if list.more}<Button onclick={extend}>{t("page-ratings-more")}</Button>{/if}
  {:else if list}
    <p class="note">{t("page-ratings-no-results")}</p>
  {/if}
</Panel>
{#if voiding}<VoidDialog id={voiding.id} ondone={onvoid} onclose={() => (voiding = null)} />{/if}
