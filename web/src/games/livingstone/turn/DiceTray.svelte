<!-- The dice that are left, with those that I may take lit; and the way to take none. -->
<script lang="ts">
  import { flip } from "svelte/animate";
  import Button from "../../../controls/Button.svelte";
  import { t } from "../../../text/wording";
  import { tumble } from "../motion";
  import Die from "../pieces/Die.svelte";
  import { getScene } from "../scene.svelte";

  const TAKES_A_DIE = /^(?:card|coins|mine|tent) (\d)/;

  let { pick }: { pick: (die: number, byKeyboard: boolean) => void } = $props();
  const scene = getScene();
  // The next round's dice are in the view already, while this one is being scored.
  const faces = $derived(scene.scoring.running ? [] : scene.view.dice);
  const dice = $derived(faces.map((face, place) => ({ face, copy: place - faces.indexOf(face) })));
  const lowest = $derived(faces.find((face) => scene.canTake(face)));
  const abreast = $derived(
    faces.length > 5 && !scene.can("pass") ? Math.ceil(faces.length / 2) : faces.length,
  );
  const suggestedDice = $derived(scene.suggested.map((move) => Number(TAKES_A_DIE.exec(move)?.[1])));
  let touchedCopy = $state(0);

  function touch(event: MouseEvent, face: number, copy: number) {
    touchedCopy = copy;
    pick(face, event.detail === 0);
  }

  function isChosen(face: number, copy: number): boolean {
    const copies = faces.lastIndexOf(face) - faces.indexOf(face) + 1;
    return scene.die === face && copy === Math.min(touchedCopy, copies - 1);
  }
</script>

<div class="tray" role="group" aria-label={t("page-livingstone-dice")}>
  <div
    class={["dice", { decided: faces.some((face) => face === scene.die) }]}
    data-place="dice"
    style:--abreast={abreast}
  >
    {#each dice as { face, copy }, place (`${face}-${copy}`)}
      {const lit = $derived(scene.canTake(face))}
      {const last = $derived(lit && scene.guide.dice[face].ends_round)}
      {const about = $derived(t(last ? "page-livingstone-die-last" : "page-livingstone-die", { die: face }))}
      <button
        class={{ lit, dim: scene.myTurn && !lit, chosen: isChosen(face, copy) }}
        aria-pressed={isChosen(face, copy)}
        aria-disabled={!lit}
        aria-keyshortcuts={String(face)}
        title={lit || !scene.myTurn ? about : scene.whyNot(`coins ${face}`)}
        tabindex={copy ? -1 : 0}
        data-next={face === (scene.die ?? lowest) && !copy ? "" : undefined}
        data-suggested={(!copy && scene.die !== face && suggestedDice.includes(face)) || undefined}
        onclick={(event) => touch(event, face, copy)}
        in:tumble={{ duration: scene.motion, delay: (place * scene.motion) / 14 }}
        animate:flip={{ duration: scene.motion }}
      >
        <Die {face} />
        <span class="visually-hidden">{about}</span>
        {#if last}<small aria-hidden="true">{t("page-livingstone-last-tag")}</small>{/if}
      </button>
    {/each}
  </div>
  {#if !dice.length && !scene.scoring.running}<p>{t("page-livingstone-no-dice")}</p>{/if}
  {#if scene.can("pass")}
    <Button size="small" data-suggested={scene.mark("pass")} onclick={() => scene.open({ kind: "sit-out" })}>
      {t("page-livingstone-sit-out")}
    </Button>
  {/if}
</div>

<style>
  .tray {
    display: flex;
    flex-direction: column;
    gap: 0.7em;
    align-items: center;
    justify-content: center;
    padding: 0.3em 0.55em;
    border: 0.25em solid var(--wood);
    border-radius: var(--radius-2);
    background: light-dark(var(--forest), #1e4331);
    box-shadow: inset 0 2px 8px #0007;
  }
  .dice {
    --die: 100%;
    display: grid;
    grid-template-columns: repeat(var(--abreast), minmax(0, 2.8em));
    gap: 0.75em 0.45em;
    align-items: center;
  }
  button {
    position: relative;
    border-radius: 22%;
    box-shadow: 0 2px 3px #0006;
    transition:
      translate var(--quick),
      opacity var(--quick);
  }
  button:focus-visible {
    outline: 3px solid var(--cream);
  }
  [aria-disabled="true"] {
    cursor: default;
  }
  .lit {
    box-shadow:
      0 0 0 2px var(--gold),
      0 0 10px 1px var(--gold);
  }
  .dim {
    opacity: 0.5;
  }
  .chosen {
    z-index: 1;
    box-shadow:
      0 0 0 3px var(--mist),
      0 0 0 5px var(--teal),
      0 6px 8px #0008;
    rotate: -6deg;
    scale: 1.08;
    translate: 0 -0.15em;
  }
  .dice.decided .lit:not(.chosen) {
    box-shadow: 0 0 0 1.5px var(--gold);
  }
  small {
    position: absolute;
    bottom: -0.75em;
    left: 50%;
    padding: 0 0.35em 0.1em;
    border-radius: 1em;
    background: var(--red);
    color: var(--cream);
    font-size: 0.7em;
    font-weight: 700;
    line-height: 1.1;
    translate: -50%;
  }
  p {
    color: var(--mist);
    font-size: 0.85em;
  }
  @media (hover: hover) {
    .lit:hover {
      translate: 0 -0.15em;
    }
  }
  @container stage (width < 640px) or (height < 520px) or (orientation: portrait) {
    .tray {
      flex-direction: row;
      gap: 0.5em;
      height: calc(2.9em + var(--slack));
      padding: 0 0.3em 0.2em;
      border-width: 2px;
    }
    .tray > :global(.button) {
      flex: none;
      max-width: 7.4em;
      min-height: calc(26px + var(--slack));
      padding-block: 0;
      line-height: 1;
      padding-inline: 0.4em;
      font-size: var(--text-xs);
    }
    .dice {
      grid-auto-columns: minmax(0, calc(2em + 0.85 * var(--slack)));
      grid-auto-flow: column;
      grid-template-columns: none;
      gap: 0.35em;
    }
    /* A tag is wider than a small die, so like dice share one. */
    button:not(:last-child) small {
      display: none;
    }
  }
</style>
