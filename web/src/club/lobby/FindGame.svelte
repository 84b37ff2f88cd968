<!-- Asks for a game, and shows the wait. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { GameInfo } from "../../api/schema";
  import Button from "../../controls/Button.svelte";
  import Callout from "../../controls/Callout.svelte";
  import { t } from "../../text/wording";
  import { art } from "../../theme/art";
  import Panel from "../Panel.svelte";
  import NewTableDialog from "./NewTableDialog.svelte";
  import type { Search } from "./search.svelte";
  import { startingTerms, termsText } from "./terms";
  import TermsForm from "./TermsForm.svelte";

  let { games, search }: { games: GameInfo[]; search: Search } = $props();

  let terms = $state(untrack(() => startingTerms(games)));
  let opening = $state<"members" | "bots" | null>(null);
  const seek = $derived(search.running);
</script>

<Panel title={t("page-lobby-play")}>
  {#if seek}
    <div class="waiting">
      <img src={art(`covers/${seek.terms.game}`)} alt="" />
      <p role="status">
        <b>{t("page-lobby-seeking", { game: t(`${seek.terms.game}-title`) })}</b>
        <span class="note">{termsText(seek.terms)}</span>
      </p>
      <p class="note">{t("page-lobby-waited", { count: Math.floor(seek.waited_seconds) })}</p>
    </div>
    <Button onclick={() => search.stop()}>{t("page-lobby-stop")}</Button>
    <div aria-live="polite">
      {#if seek.bot}
        <Callout icon="bot">
          {t("page-lobby-bot-offer", { bot: t("page-bot", { level: seek.bot }) })}
          {#snippet actions()}
            <Button kind="primary" size="small" onclick={() => search.takeBot()}>
              {t("page-lobby-take-bot")}
            </Button>
          {/snippet}
        </Callout>
      {/if}
    </div>
  {:else}
    <TermsForm {games} bind:terms />
    <Button kind="primary" size="large" icon="play" onclick={() => search.start($state.snapshot(terms))}>
      {t("page-lobby-find")}
    </Button>
    <div class="others">
      <Button onclick={() => (opening = "members")}>{t("page-lobby-open-table")}</Button>
      <Button onclick={() => (opening = "bots")}>{t("page-lobby-play-bots")}</Button>
    </div>
  {/if}
</Panel>
{#if opening}
  {const game = $derived(games.find(({ name }) => name === terms.game)!)}
  <NewTableDialog {game} {terms} withBots={opening === "bots"} onclose={() => (opening = null)} />
{/if}

<style>
  .others {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
  .waiting {
    display: grid;
    gap: var(--space-2);
    text-align: center;
  }
  b {
    display: block;
    font-size: 1.125rem;
  }
  img {
    width: 100%;
    height: 120px;
    border-radius: var(--radius-2);
    object-fit: cover;
  }
</style>
