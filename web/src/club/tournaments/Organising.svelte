<!-- What an organiser can do to a tournament that is not over. -->
<script lang="ts">
  import type { TournamentState } from "../../api/schema";
  import Button from "../../controls/Button.svelte";
  import Confirm, { type Question } from "../../controls/Confirm.svelte";
  import Dialog from "../../controls/Dialog.svelte";
  import { t } from "../../text/wording";
  import PlanDialog from "./PlanDialog.svelte";
  import type { Watched } from "./watched.svelte";

  let { tournament, watched }: { tournament: TournamentState; watched: Watched } = $props();
  let question = $state.raw<Question | null>(null);
  let dialog = $state<"plan" | "players" | null>(null);
  let chosen = $state("");

  const round = $derived(tournament.round + 1);
  const names = $derived(
    tournament.standings.flatMap(({ name, withdrawn }) => (name && !withdrawn ? name : [])),
  );
  const hasMore = $derived(tournament.rounds >= round);
  const ending = $derived(!tournament.round ? "cancel" : tournament.next_round_at === null ? "last" : "end");

  function start() {
    const body = { round };
    const [title, text] = [t("page-tournament-start-title", body), t("page-tournament-start-text")];
    const act = () => watched.change("POST", "/start", body);
    question = { title, text, yes: t("page-tournament-start-yes"), mild: true, act };
  }

  function end() {
    const [title, text] = [t(`page-tournament-${ending}`), t(`page-tournament-${ending}-text`)];
    question = { title, text, yes: title, act: () => watched.change("POST", "/end") };
  }

  async function remove() {
    if (await watched.change("DELETE", `/players/${encodeURIComponent(chosen)}`)) dialog = null;
  }
</script>

<div role="group" aria-label={t("page-tournament-organising")}>
  {#if tournament.next_round_at !== null && hasMore}
    <Button size="small" icon="play" onclick={start}>{t("page-tournament-start-now", { round })}</Button>
  {/if}
  {#if !tournament.round}
    <Button size="small" icon="settings" onclick={() => (dialog = "plan")}>
      {t("page-tournament-change")}
    </Button>
  {/if}
  {#if names.length}
    <Button size="small" icon="leave" onclick={() => ([dialog, chosen] = ["players", ""])}>
      {t("page-tournament-remove")}
    </Button>
  {/if}
  {#if hasMore || ending !== "last"}
    <Button size="small" icon="flag" onclick={end}>{t(`page-tournament-${ending}`)}</Button>
  {/if}
</div>
<Confirm bind:question />
{#if dialog === "plan"}
  <PlanDialog
    {tournament}
    onclose={() => (dialog = null)}
    onsaved={(answer) => {
      watched.changed(answer);
      dialog = null;
    }}
  />
{:else if dialog === "players"}
  <Dialog title={t("page-tournament-remove")} onclose={() => (dialog = null)}>
    <label class="stack">
      {t("page-tournament-remove-text")}
      <select bind:value={chosen}>
        <option value="" disabled>{t("page-saved-choose")}</option>
        {#each names.toSorted((a, b) => a.localeCompare(b)) as name (name)}<option>{name}</option>{/each}
      </select>
    </label>
    {#snippet actions()}
      <Button onclick={() => (dialog = null)}>{t("page-cancel")}</Button>
      <Button kind="danger" disabled={!chosen} onclick={remove}>{t("page-tournament-remove-yes")}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    margin-block: calc(-1 * var(--space-2));
  }
</style>
