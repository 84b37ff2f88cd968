<!-- Where a turn is played: the prompt, the dice, and beside them whatever step is in hand. -->
<script lang="ts">
  import { tick } from "svelte";
  import Button from "../../../controls/Button.svelte";
  import { isShortcut } from "../../../controls/shortcuts";
  import { t } from "../../../text/wording";
  import { digitOf } from "../../typing";
  import Token from "../pieces/Token.svelte";
  import { getScene } from "../scene.svelte";
  import Actions from "./Actions.svelte";
  import CardPlay from "./CardPlay.svelte";
  import DiceTray from "./DiceTray.svelte";
  import Gift from "./Gift.svelte";
  import EndTurn from "./EndTurn.svelte";
  import LatestMove from "./LatestMove.svelte";
  import Pitch from "./Pitch.svelte";
  import { promptOf } from "./words";
  import Sale from "./Sale.svelte";
  import SitOut from "./SitOut.svelte";

  const scene = getScene();
  const prompt = $derived(promptOf(scene));
  const step = $derived(scene.step);
  const mover = $derived(scene.scoring.running ? null : scene.view.to_move);
  let turn: HTMLElement;
  // Someone who has just started the game or lifted the cover is led to the dice as well.
  let hadFocus = navigator.userActivation?.hasBeenActive;

  // A control that was used is gone, and the keyboard's focus with it: hand that to the next one.
  $effect(() => {
    void [step, scene.view, scene.die];
    if (!scene.myTurn || !scene.props.interactive || !hadFocus) return;
    void tick().then(() => {
      if (document.activeElement !== document.body) return;
      turn?.querySelector<HTMLElement>("[data-next]")?.focus({ preventScroll: true });
    });
  });

  async function pick(die: number, byKeyboard: boolean) {
    scene.pickDie(die);
    if (!byKeyboard || scene.die !== die) return;
    await tick();
    turn.querySelector<HTMLElement>(".choices button")?.focus({ preventScroll: true });
  }

  function shortcut(event: KeyboardEvent) {
    const digit = digitOf(event);
    // An open step has its own use for a digit.
    if (digit !== null && !step && scene.myTurn && scene.view.dice.includes(digit)) void pick(digit, true);
    else if (event.key === "Escape" && isShortcut(event)) scene.putDown();
  }
</script>

<svelte:window onkeydown={shortcut} />

<section
  class={["turn", prompt.tone]}
  aria-label={t("page-livingstone-turn")}
  data-spot="turn"
  bind:this={turn}
  onfocusin={() => (hadFocus = true)}
>
  <div class="prompt">
    <Token name={mover === null ? "points" : `tents/${mover}`} />
    <p role="status">{prompt.words}</p>
    {@render scene.props.promptExtra()}
    {#if scene.scoring.running}
      <Button size="small" icon="skip" onclick={() => scene.scoring.skip()}>
        {t("page-livingstone-skip")}
      </Button>
    {:else if scene.props.takeBack}
      <Button size="small" icon="undo" label={t("page-livingstone-take-back")} onclick={scene.props.takeBack}>
        <span class="wide-only">{t("page-livingstone-take-back")}</span>
      </Button>
    {/if}
  </div>
  <DiceTray {pick} />
  <div class="choices">
    {#if step?.kind === "card"}
      <CardPlay card={step.card} />
    {:else if step?.kind === "pitch"}
      <Pitch row={step.row} />
    {:else if step?.kind === "sale"}
      <Sale offered={step.gems} />
    {:else if step?.kind === "gift"}
      <Gift />
    {:else if step?.kind === "sit-out"}
      <SitOut />
    {:else if scene.myTurn && !scene.view.acted}
      <Actions />
    {:else}
      <div class="after">
        <LatestMove />
        {#if scene.can("end")}<div class="end"><EndTurn move="end" /></div>{/if}
      </div>
    {/if}
  </div>
</section>

<style>
  .turn {
    display: grid;
    grid-template: minmax(2.6em, auto) minmax(8.6em, auto) / 17em minmax(0, 1fr);
    gap: 0.55em 0.7em;
    padding: 0 0.6em 0.6em;
    border-radius: var(--radius-3);
    background: var(--surface);
    box-shadow: var(--shadow-2);
  }
  .prompt {
    --token: 1.5em;
    display: flex;
    grid-column: 1 / -1;
    gap: 0.55em;
    align-items: center;
    margin-inline: -0.6em;
    padding-inline: 0.9em 0.6em;
    border-bottom: 1px solid var(--line);
    border-radius: var(--radius-3) var(--radius-3) 0 0;
    transition: background-color var(--slow);
  }
  .asking .prompt {
    background: var(--lit-wash);
  }
  .warning .prompt {
    background: var(--red);
    color: var(--cream);
  }
  p {
    flex: 1;
    min-width: 0;
    font-size: 1.02em;
    font-weight: 700;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  .after {
    display: flex;
    gap: 0.6em;
    align-items: center;
    height: 100%;
  }
  .end {
    display: grid;
    flex: none;
    gap: 0.5em;
  }
  @container stage (width < 640px) or (height < 520px) or (orientation: portrait) {
    .turn {
      grid-template:
        minmax(calc(2.2em + 0.5 * var(--slack)), auto) auto minmax(calc(6.8em + 1.9 * var(--slack)), auto)
        / minmax(0, 1fr);
      gap: calc(0.25em + 0.15 * var(--slack));
      padding: 0 0.4em 0.35em;
      border-radius: var(--radius-2);
    }
    .prompt {
      margin-inline: -0.4em;
      padding-inline: 0.5em 0.3em;
      border-radius: var(--radius-2) var(--radius-2) 0 0;
    }
    .prompt > :global(.button) {
      --height: 26px;
    }
    p {
      font-size: 0.93em;
      line-height: 1.1;
    }
    .wide-only {
      display: none;
    }
    .after {
      flex-direction: column;
      gap: 0.3em;
      align-items: stretch;
    }
    .end {
      display: flex;
      flex-direction: row-reverse;
    }
    .end > :global(.button) {
      flex: 1;
      padding-inline: 0.4em;
    }
  }
</style>
