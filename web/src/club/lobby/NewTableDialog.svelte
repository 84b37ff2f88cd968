<!-- Opens a table on the chosen terms: for other members to join, or against bots for a rating. -->
<script lang="ts">
  import { asMe, club } from "../../api/club.svelte";
  import { explain } from "../../api/request";
  import type { GameInfo, Ladder, NewTable } from "../../api/schema";
  import Button from "../../controls/Button.svelte";
  import Dialog from "../../controls/Dialog.svelte";
  import Switch from "../../controls/Switch.svelte";
  import { reported } from "../../controls/toasts.svelte";
  import { openTable } from "../../table/opening";
  import { usualLevel } from "../../table/plan";
  import { t } from "../../text/wording";
  import { termsText, type FullTerms } from "./terms";

  interface Props {
    game: GameInfo;
    terms: FullTerms;
    withBots: boolean;
    onclose: () => void;
  }

  let { game, terms, withBots, onclose }: Props = $props();

  const id = $props.id();
  let rated = $state(true);
  let listed = $state(true);
  let spectators = $state(true);
  let bots = $state.raw<Ladder["bots"]>({});
  let picked = $state<string>();
  let problem = $state("");
  let opening = $state(false);
  const level = $derived(picked ?? usualLevel(Object.keys(bots), game.usual_level));

  $effect(() => {
    if (withBots)
      reported(asMe<Ladder>("GET", `/ladders/${terms.game}`)).then((ladder) => (bots = ladder?.bots ?? {}));
  });

  async function open() {
    const { rules, clock, players } = terms;
    const seats = ["me", ...Array<string>(players - 1).fill(withBots ? `bot:${level}` : "friend")];
    const names = seats.map((kind) => (kind === "me" ? club.me!.name : null));
    const reactions: NewTable["reactions"] = withBots ? "quick" : clock?.days ? "slow" : "timed";
    opening = true;
    try {
      await openTable({ game: game.name, rules, clock, seats, names, reactions, rated, listed, spectators });
    } catch (error) {
      [problem, opening] = [explain(error), false];
    }
  }
</script>

<Dialog title={t(withBots ? "page-lobby-play-bots" : "page-lobby-open-table")} {onclose}>
  <div class="stack">
    <p><b>{t(`${terms.game}-title`)}</b> · {termsText({ ...terms, rated })}</p>
    {#if withBots}
      <div>
        <label class="caption" for={id}>{t("page-bot-level")}</label>
        <select {id} value={level} onchange={(event) => (picked = event.currentTarget.value)}>
          {#each Object.entries(bots) as [option, rating] (option)}
            <option value={option}>{t("page-bot", { level: option })} ({rating})</option>
          {/each}
        </select>
      </div>
      <p class="note">{t("page-lobby-rated-note")}</p>
    {:else}
      <Switch label={t("page-lobby-rated")} note={t("page-lobby-rated-note")} bind:checked={rated} />
      <Switch label={t("page-lobby-listed")} note={t("page-lobby-listed-note")} bind:checked={listed} />
    {/if}
    <Switch label={t("page-lobby-spectators")} bind:checked={spectators} />
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  </div>
  {#snippet actions()}
    <Button data-autofocus kind="primary" disabled={opening || (withBots && !level)} onclick={open}>
      {t(withBots ? "page-start" : "page-make-table")}
    </Button>
  {/snippet}
</Dialog>

<style>
  select {
    width: 100%;
  }
  .problem {
    color: var(--bad);
  }
</style>
