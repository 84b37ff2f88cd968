<!-- Chooses a tent's row and how to pay for it, when cards give a choice. -->
<script lang="ts">
  import Button from "../../../controls/Button.svelte";
  import { t } from "../../../text/wording";
  import Token from "../pieces/Token.svelte";
  import { getScene } from "../scene.svelte";
  import StepPanel from "./StepPanel.svelte";
  import { siteNotes } from "./words";

  let { row }: { row: number } = $props();
  const scene = getScene();
  const rows = $derived([...new Set(scene.pitches.map((pitch) => pitch.row))].sort());
  const ways = $derived(scene.pitches.filter((pitch) => pitch.row === row));
  const price = $derived(scene.guide.tent_prices[scene.view.boat - 1]);
</script>

<StepPanel
  label={t("page-livingstone-tent-any")}
  ondigit={(digit) => rows.includes(digit) && scene.open({ kind: "pitch", row: digit })}
>
  <div class="rows">
    <Token name="tents/{scene.props.seat}" />
    {#each rows as choice (choice)}
      <button
        aria-label={t("page-livingstone-row-choice", { row: choice })}
        data-suggested={choice === row ? undefined : scene.markRow(choice)}
        aria-pressed={choice === row}
        onclick={() => scene.open({ kind: "pitch", row: choice })}
      >
        {choice}
      </button>
    {/each}
  </div>
  <ul>
    {#each siteNotes(scene.guide, row) as note (note)}<li>{note}</li>{/each}
    {#if row !== scene.die}<li><b>{t("page-livingstone-spends-any-row")}</b></li>{/if}
  </ul>
  {#snippet commit()}
    {#each ways as { move, spends } (move)}
      <Button kind="primary" data-suggested={scene.mark(move)} onclick={() => scene.send(move)}>
        {spends.includes("free-tent")
          ? t("page-livingstone-pitch-free")
          : t("page-livingstone-tent-action", { price })}
      </Button>
    {/each}
  {/snippet}
</StepPanel>

<style>
  .rows {
    --token: 2.3em;
    display: flex;
    gap: 0.5em;
    justify-content: center;
  }
  button {
    flex: 0 1 2.5em;
    border-radius: var(--radius-1);
    background: var(--raised);
    box-shadow: 0 0 0 2px var(--lit);
    font-weight: 700;
  }
  [aria-pressed="true"] {
    background: var(--chosen-wash);
    box-shadow: var(--chosen-ring);
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
    align-content: center;
    justify-content: center;
    min-height: 2.4em;
    color: var(--muted);
    font-size: 0.85em;
    line-height: 1.2;
  }
</style>
