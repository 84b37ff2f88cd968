<!-- The frame of a step in preparation: its controls, the buttons that commit it, and the way back. -->
<script lang="ts">
  import { tick, type Snippet } from "svelte";
  import Button from "../../../controls/Button.svelte";
  import { t } from "../../../text/wording";
  import { digitOf } from "../../typing";
  import { getScene } from "../scene.svelte";

  interface Props {
    label: string;
    /** Hears each digit that is typed while the step is open. */
    ondigit?: (digit: number) => void;
    children: Snippet;
    commit?: Snippet;
  }

  let { label, ondigit, children, commit }: Props = $props();
  const scene = getScene();
  const opener = document.activeElement;
  let buttons: HTMLElement;

  function cancel() {
    scene.open(null);
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  }

  async function type(event: KeyboardEvent) {
    const digit = digitOf(event);
    if (!ondigit || digit === null) return;
    ondigit(digit);
    await tick();
    buttons.querySelector("button")?.focus({ preventScroll: true });
  }

  function takeFocus(step: HTMLElement) {
    step.focus({ preventScroll: true });
    const escape = (event: KeyboardEvent) => {
      if (event.key !== "Escape" || (event.target as Element).closest("dialog")) return;
      event.stopPropagation();
      cancel();
    };
    step.addEventListener("keydown", escape);
    return () => step.removeEventListener("keydown", escape);
  }
</script>

<svelte:window onkeydown={type} />

<div class="step" role="group" aria-label={label} tabindex="-1" {@attach takeFocus}>
  <div class="controls">{@render children()}</div>
  <div class="buttons" bind:this={buttons}>
    {@render commit?.()}
    <Button kind="quiet" size="small" onclick={cancel}>{t("page-livingstone-cancel")}</Button>
  </div>
</div>

<style>
  .step {
    display: flex;
    gap: 0.8em;
    height: 100%;
  }
  .controls {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.45em;
    justify-content: center;
    min-width: 0;
  }
  .buttons {
    display: grid;
    gap: 0.3em;
    align-content: center;
    min-width: 9em;
  }
  @container stage (width < 640px) or (height < 520px) or (orientation: portrait) {
    .step {
      flex-direction: column;
      gap: 0.3em;
    }
    .controls {
      gap: 0.2em;
    }
    .buttons {
      display: flex;
      flex-direction: row-reverse;
    }
    .buttons > :global(.button:not(:last-child)) {
      flex: 1;
      padding-inline: 0.4em;
      font-size: 1em;
    }
  }
</style>
