<!-- Pauses a guided game to explain each card, the first time that it matters. -->
<script lang="ts">
  import Button from "../controls/Button.svelte";
  import Dialog from "../controls/Dialog.svelte";
  import Standing from "../lookup/Standing.svelte";
  import type { GameModule } from "../table/contract";
  import type { CoachedClient } from "./client.svelte";
  import { cardName, t } from "../text/wording";
  import { art } from "../theme/art";
  import { cardsToExplain, rulesOn } from "./cards";

  let { client, game }: { client: CoachedClient; game: GameModule } = $props();

  const WELCOME = "welcome";

  const { table, playback, explanations } = $derived(client);
  const active = $derived(explanations.on && playback.following && !table.outcome);
  const welcoming = $derived(active && !explanations.has(WELCOME));
  /** The move at which the player closed an explanation. The others then wait for the next move. */
  let putOffAt = $state<number | null>(null);
  const due = $derived(active && putOffAt !== playback.at ? cardsToExplain(client, game.coaching) : []);
  const now = $derived(welcoming ? undefined : due[0]);
  const paused = $derived(welcoming || due.length > 0);
  // What holds for a whole family of cards is said once.
  const general = $derived(
    now
      ? game.coaching.generalRules(now.card, playback.shown!.guide).filter((id) => !explanations.has(id))
      : [],
  );

  $effect(() => {
    if (paused) return playback.hold();
  });

  const next = () => explanations.add(now ? [now.topic, ...general] : [WELCOME]);

  function close() {
    const closesCard = !welcoming;
    next();
    if (closesCard) putOffAt = playback.at;
  }
</script>

{#if paused}
  {#key now?.topic}
    <Dialog title={now ? cardName(table.game, now.card) : t("page-coach-guided")} onclose={close}>
      {#if now}
        <div class="lesson">
          <game.CardPortrait card={now.card} guide={playback.shown!.guide} />
          <div class="words">
            <p class="cause">{now.cause}</p>
            {#each typeof table.view.rules === "string" ? [...rulesOn(table.game, now.card), ...general] : [] as id (id)}
              <p>
                {t(id)}
                {#if id.includes("-house")}<Standing standing="house" />{/if}
              </p>
            {:else}
              <p>{t(`${table.game}-effect-${now.card}`)}</p>
            {/each}
          </div>
        </div>
      {:else}
        <div class="words">
          <img src={art(`covers/${table.game}`)} alt="" />
          <p>{t(`rules-${table.game}-01-01-summary`)}</p>
          {#if table.view.rules !== "standard"}<p class="note">{t("page-rules-custom")}</p>{/if}
          <p class="cause">{t("page-coach-guided-about")}</p>
        </div>
      {/if}
      {#snippet actions()}
        {#if now}
          <Button kind="quiet" onclick={() => (explanations.on = false)}>
            {t("page-coach-stop-explaining")}
          </Button>
        {/if}
        <Button data-autofocus kind="primary" onclick={next}>
          {now ? t("page-coach-got-it", { more: due.length - 1 }) : t("page-coach-begin")}
        </Button>
      {/snippet}
    </Dialog>
  {/key}
{/if}

<style>
  .lesson {
    display: grid;
    grid-template-columns: 140px minmax(0, 1fr);
    gap: var(--space-4);
    align-items: start;
  }
  .words {
    display: grid;
    gap: var(--space-3);
  }
  .cause {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-2);
    background: var(--suggested-wash);
    font-size: var(--text-s);
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  img {
    width: 100%;
    height: min(150px, 18dvh);
    border-radius: var(--radius-2);
    object-fit: cover;
  }
  @media (max-width: 520px) {
    .lesson {
      grid-template-columns: 120px minmax(0, 1fr);
      gap: var(--space-3);
      font-size: var(--text-s);
    }
  }
</style>
