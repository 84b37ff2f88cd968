<!-- Challenges one member to a game of two. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { asMe } from "../../api/club.svelte";
  import { explain } from "../../api/request";
  import type { GameInfo } from "../../api/schema";
  import Button from "../../controls/Button.svelte";
  import Dialog from "../../controls/Dialog.svelte";
  import Switch from "../../controls/Switch.svelte";
  import { t } from "../../text/wording";
  import { lobby } from "./lobby.svelte";
  import { startingTerms } from "./terms";
  import TermsForm from "./TermsForm.svelte";

  let { name, games, onclose }: { name: string; games: GameInfo[]; onclose: () => void } = $props();

  let terms = $state(untrack(() => startingTerms(games, 2)));
  let problem = $state("");

  async function challenge() {
    try {
      await asMe("POST", "/challenges", { body: { name, terms } });
    } catch (error) {
      return void (problem = explain(error));
    }
    await lobby.refresh();
    onclose();
    scrollTo(0, 0);
  }
</script>

<Dialog title={t("page-lobby-challenge-whom", { name })} {onclose}>
  <div class="stack">
    <TermsForm forTwo {games} bind:terms />
    <Switch label={t("page-lobby-rated")} bind:checked={terms.rated} />
    <Switch label={t("page-lobby-spectators")} bind:checked={terms.spectators} />
  </div>
  {#snippet actions()}
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <Button data-autofocus kind="primary" icon="send" onclick={challenge}>
      {t("page-lobby-send-challenge")}
    </Button>
  {/snippet}
</Dialog>

<style>
  .problem {
    width: 100%;
    color: var(--bad);
  }
</style>
