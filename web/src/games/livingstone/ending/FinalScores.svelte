<!-- The end of the game: each score explained, the chests opened, and who is out. -->
<script lang="ts">
  import Button from "../../../controls/Button.svelte";
  import { joined, t } from "../../../text/wording";
  import { getScene } from "../scene.svelte";
  import type { View } from "../types";
  import Account from "./Account.svelte";

  let { result }: { result: NonNullable<View["result"]> } = $props();
  const scene = getScene();
  const scoring = scene.scoring;
  const named = (seats: number[]) => joined(seats.map((seat) => scene.props.names[seat]));
</script>

<section class="final" aria-label={t("page-livingstone-final-scores")}>
  <div class="verdict" role="status">
    {#if scoring.running}
      <h2>{t("page-livingstone-final-scores")}</h2>
      <p>
        {t(scoring.current?.code === "open-chest" ? "page-livingstone-opening" : "page-livingstone-counting")}
      </p>
    {:else}
      <h2>
        {t("page-livingstone-won", {
          players: named(result.winners),
          points: result.scores[result.winners[0]],
        })}
      </h2>
      <p>
        {result.eliminated.length
          ? t("page-livingstone-went-out", { players: named(result.eliminated) })
          : t("page-livingstone-nobody-out")}
      </p>
    {/if}
  </div>
  <ul>
    {#each result.scores.keys() as seat (seat)}
      <Account
        {seat}
        won={!scoring.running && result.winners.includes(seat)}
        out={!scoring.running && result.eliminated.includes(seat)}
      />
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
    grid-template: "verdict buttons" minmax(3.4em, auto) "accounts accounts" / minmax(0, 1fr) auto;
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
  @container stage (width < 640px) or (orientation: portrait) {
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
      font-size: 1.35em;
    }
    ul {
      flex-direction: column;
      gap: 0.35em;
    }
  }
</style>
