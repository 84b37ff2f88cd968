<!-- One camp site: bare, lit for the picked die, or with a tent. -->
<script lang="ts">
  import { t } from "../../../text/wording";
  import { arrive, pop } from "../motion";
  import Token from "../pieces/Token.svelte";
  import { getScene } from "../scene.svelte";

  let { row, column, boat }: { row: number; column: number; boat: number } = $props();
  const scene = getScene();
  const here = (thing: { row?: number; column?: number }) => thing.row === row && thing.column === column;
  const owner = $derived(scene.view.tents.find(here)?.seat);
  const scored = $derived(
    (scene.scoring.inColumn || !scene.view.result) && scene.scoring.scoredTents.find(here),
  );
  const lit = $derived(column === boat && scene.pitches.some((pitch) => pitch.row === row));
  const chosen = $derived(scene.step?.kind === "pitch" && scene.step.row === row);
</script>

<div
  class={["site", { bare: owner === undefined && !lit, passed: column < boat }]}
  role="cell"
  data-spot="site-{column}-{row}"
>
  {#if owner !== undefined}
    {const about = $derived(t("page-livingstone-tent-of", { player: scene.props.names[owner] }))}
    <span
      class="tent"
      role="img"
      aria-label={about}
      title={about}
      in:arrive={{ from: `tents-${owner}`, duration: scene.motion }}
    >
      <Token name="tents/{owner}" />
    </span>
  {:else if lit}
    <button
      class={{ chosen }}
      data-suggested={scene.markRow(row)}
      aria-label={t("page-livingstone-pitch-here", { row })}
      onclick={() => scene.open({ kind: "pitch", row })}
    >
      <Token name="tents/{scene.props.seat}" />
    </button>
  {/if}
  {#if scored}
    <b class="scored" in:pop={{ duration: scene.motion }}>
      {t("page-livingstone-gain", { points: scored.points })}
    </b>
  {/if}
</div>

<style>
  .site {
    --token: 100%;
    position: relative;
  }
  .bare::before {
    position: absolute;
    inset: 38% 27% 24%;
    z-index: 1;
    border-radius: 50%;
    background: light-dark(#5a342026, #0000004d);
    content: "";
  }
  .passed::before {
    opacity: 0.35;
  }
  .tent,
  button {
    position: absolute;
    z-index: 2;
  }
  .tent {
    inset: 2% 6% 4%;
  }
  button {
    inset: 0;
    width: 100%;
    height: 100%;
    padding: 0.2em;
    border-radius: var(--radius-1);
    background: var(--lit-wash);
    box-shadow: inset 0 0 0 2px var(--lit);
  }
  button :global(img) {
    opacity: 0.4;
  }
  .chosen {
    background: var(--chosen-wash);
    box-shadow: inset 0 0 0 3px var(--chosen);
  }
  .chosen :global(img),
  button:hover :global(img) {
    opacity: 1;
  }
  .scored {
    position: absolute;
    top: 0;
    right: 62%;
    z-index: 3;
    padding: 0.1em 0.35em;
    border: 1.5px solid var(--ink);
    border-radius: 1em;
    background: var(--gold);
    color: var(--ink);
    font-size: 0.95em;
    line-height: 1.1;
  }
  @container stage (width < 640px) or (height < 520px) or (orientation: portrait) {
    .scored {
      padding-inline: 0.2em;
      font-size: 0.8em;
    }
  }
</style>
