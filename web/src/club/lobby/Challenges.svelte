<!-- The challenges that I have made or been sent. While it is shown, the lobby is kept up to date. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { asMe } from "../../api/club.svelte";
  import type { Challenge } from "../../api/schema";
  import Button from "../../controls/Button.svelte";
  import Callout from "../../controls/Callout.svelte";
  import { reported } from "../../controls/toasts.svelte";
  import { t } from "../../text/wording";
  import { ratingText } from "../ratings/figures";
  import { lobby } from "./lobby.svelte";
  import { goToTable } from "./search.svelte";
  import { termsText } from "./terms";

  const challenges = $derived(lobby.state?.challenges ?? []);
  // Its clock is about to run.
  const begun = $derived(challenges.find(({ table, terms }) => table && terms.clock?.bank));

  onMount(() => lobby.follow());
  $effect(() => {
    if (begun) untrack(() => enter(begun));
  });

  async function accept({ id }: Challenge) {
    const accepted = await reported(asMe<Challenge>("POST", `/challenges/${id}/accept`));
    if (accepted?.table) goToTable(accepted.table);
    else await lobby.refresh();
  }

  function enter({ id, table }: Challenge) {
    asMe("DELETE", `/challenges/${id}`).catch(() => {});
    goToTable(table!);
  }

  async function dismiss({ id }: Challenge) {
    await reported(asMe("DELETE", `/challenges/${id}`));
    await lobby.refresh();
  }
</script>

<div class="challenges" aria-live="polite">
  {#each challenges as challenge (challenge.id)}
    {const { name, rating, mine, terms, status } = $derived(challenge)}
    <Callout icon="flag" ondismiss={status === "declined" ? () => dismiss(challenge) : undefined}>
      <p>
        <b>
          {t(`page-lobby-challenge-${mine ? status : "received"}`, {
            name: rating ? `${name} (${ratingText(rating)})` : name,
            game: t(`${terms.game}-title`),
          })}
        </b>
        {termsText(terms)}
        {#if mine && status === "open" && terms.clock?.bank}· {t("page-lobby-stay")}{/if}
      </p>
      {#snippet actions()}
        {#if !mine}
          <Button kind="primary" onclick={() => accept(challenge)}>{t("page-lobby-accept")}</Button>
          <Button onclick={() => dismiss(challenge)}>{t("page-lobby-decline")}</Button>
        {:else if status === "open"}
          <Button onclick={() => dismiss(challenge)}>{t("page-lobby-withdraw")}</Button>
        {:else if status === "accepted"}
          <Button kind="primary" onclick={() => enter(challenge)}>{t("page-lobby-go-to-table")}</Button>
        {/if}
      {/snippet}
    </Callout>
  {/each}
</div>

<style>
  .challenges {
    display: grid;
    gap: var(--space-2);
  }
  /* It stays in the page, so that a new challenge is read out, but leaves no gap. */
  .challenges:empty {
    position: absolute;
  }
  b {
    display: block;
    font-size: var(--text-m);
  }
</style>
