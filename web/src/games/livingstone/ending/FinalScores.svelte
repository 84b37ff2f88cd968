<!-- The end of the game: who won, each score explained, the chests opened, and who is out or resigned. -->
<script lang="ts">
  import Button from "../../../controls/Button.svelte";
  import { t } from "../../../text/wording";
  import type { Ending } from "../../ending";
  import { getScene } from "../scene.svelte";
  import Account from "./Account.svelte";
  import { fateOf, verdictOf } from "./verdict";

  let { ending }: { ending: Ending } = $props();
  const scene = getScene();
  const scoring = scene.scoring;
  const result = $derived(scene.view.result);
  const atTheChests = $derived(["open-chest", "score-favour"].includes(scoring.current?.code ?? ""));
  const verdict = $derived(verdictOf(ending, result, scene.props));
</script>

<section class="final" aria-label={t("page-livingstone-final-scores")}>
  <div class="verdict" role="status">
    {#if scoring.running}
      <h2>{t("page-livingstone-final-scores")}</h2>
      <p>
        {t(atTheChests ? "page-livingstone-opening" : "page-livingstone-counting")}
      </p>
    {:else}
      <h2>{verdict.heading}</h2>
      <p>{verdict.reasons.join(" ")}</p>
    {/if}
  </div>
  <ul>
    {#each scene.view.players.keys() as seat (seat)}
      <Account {seat} fate={scoring.running ? null : fateOf(seat, ending, result)} />
    {/each}
  </ul>
  <div class="buttons">
    {#if scoring.running}
      <Button icon="skip" onclick={() => scoring.skip()}>{t("page-livingstone-skip")}</Button>
    {:else}
      {@render scene.props.afterGame()}
    {/if}
  </div>
</section>

<style>
  .final {
    display: grid;
    grid-template: "verdict buttons" minmax(3.4em, auto) "accounts accounts" / minmax(35%, 1fr) auto;
    gap: 0.7em;
    padding: 0.7em 0.9em 0.9em;
    border-radius: var(--radius-3);
    background: var(--surface);
    box-shadow: var(--shadow-2);
  }
  .verdict {
    grid-area: verdict;
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: 1.55em;
  }
  p {
    color: var(--muted);
    line-height: 1.25;
  }
  ul {
    display: flex;
    grid-area: accounts;
    gap: 0.6em;
    justify-content: center;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    grid-area: buttons;
    gap: 0.5em;
    align-items: center;
    justify-content: center;
  }
  @container stage (width < 640px) or (height < 520px) or (orientation: portrait) {
    .final {
      grid-template: "verdict" minmax(3.9em, auto) "accounts" "buttons" / minmax(0, 1fr);
      gap: 0.45em;
      padding: 0.55em;
    }
    .verdict {
      align-content: center;
      text-align: center;
    }
    h2 {
      font-size: 1.25em;
    }
    ul {
      flex-direction: column;
      gap: 0.35em;
    }
    .buttons :global(.button) {
      padding-inline: 0.7em;
      font-size: 1em;
    }
  }
</style>
