<!-- Says what is asked and why, and holds the buttons that commit. -->
<script lang="ts">
  import Button from "../../../controls/Button.svelte";
  import { t } from "../../../text/wording";
  import { endingOf } from "../../ending";
  import { askingOf } from "./asking";
  import BidStepper from "./BidStepper.svelte";
  import { offersOf } from "./offers";
  import { onTheMat } from "../question";
  import { getScene, isMine, isPast, factsOf } from "../scene";
  import { getSelection } from "../selection.svelte";
  import TurnMarkers from "./TurnMarkers.svelte";
  import { described } from "../cards/words";

  const scene = getScene();
  const selection = getSelection();
  const { view, guide } = $derived(scene);
  const over = $derived(endingOf(scene) !== null);
  const asked = $derived(selection.legal.length > 0);
  const asking = $derived(askingOf(scene, selection));
  const offers = $derived(asked ? offersOf(view, guide, selection) : []);
  const holding = $derived(
    !view.pending && selection.shown !== null && selection.movesWith(selection.shown).length > 0,
  );
  /** A card is read here when the mat is taken. */
  const read = $derived(
    onTheMat(scene).names.length || view.pending?.step === "choose" ? selection.shown?.name : null,
  );
  /** The label of the button whose moves are on their way. */
  let sending = $state<string | null>(null);

  async function commit(label: string, moves: string[]) {
    sending = label;
    await scene.play(...moves);
    sending = null;
  }
</script>

<section
  class={{ mine: isMine(scene, view.to_move) && !isPast(scene) }}
  aria-label={t("page-jambo-prompt")}
  data-spot="turn"
  data-asked={asked || undefined}
>
  {#if !over}<TurnMarkers />{/if}
  <div class="words" role="status" tabindex="-1" data-prompt data-for-my-move>
    <p class={["text", { holding }]}>{asking.text}</p>
    {#each asking.notes as { text, warns } (text)}<p class={["note", { warns }]}>{text}</p>{/each}
    {#if read}<p class="note">{described(read, factsOf(scene))}</p>{/if}
  </div>
  <div class="buttons" data-for-my-move>
    {#if over}{@render scene.afterGame()}{/if}
    {@render scene.promptExtra()}
    {#if holding}
      <Button kind="quiet" icon="close" label={t("page-jambo-cancel")} onclick={() => selection.clear()} />
    {:else if scene.takeBack}
      <Button kind="quiet" icon="undo" label={t("page-jambo-take-back")} onclick={scene.takeBack}>
        <span class="spelt">{t("page-jambo-take-back")}</span>
      </Button>
    {/if}
    {#each offers as { label, moves, primary }, place (place)}
      <Button
        kind={primary && moves.length ? "primary" : "plain"}
        disabled={!moves.length}
        data-commit={moves[0]?.split(" ")[0] ?? ""}
        data-suggested={selection.suggests(moves[0]) || undefined}
        onclick={() => commit(label, moves)}
      >
        {label}
      </Button>
    {/each}
    {#if sending && !asked && !over}<Button kind="primary" data-pressed aria-disabled="true">
        {sending}
      </Button>{/if}
    {#if asked && view.pending?.step === "bid"}<BidStepper />{/if}
    {#if selection.allows("end") && !holding}
      {const label = $derived(
        t(guide.last_turn ? "page-jambo-end-last" : "page-jambo-end", { bonus: guide.end_bonus }),
      )}
      <Button
        kind={selection.legal.length === 1 ? "primary" : "plain"}
        class="end"
        data-suggested={selection.suggests("end") || undefined}
        onclick={() => commit(label, ["end"])}
      >
        {label}
      </Button>
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    gap: 1em;
    align-items: center;
    min-height: 4.2em;
    padding: 0.2em 0.75em;
    border-block: 1px solid var(--line);
    background: var(--surface);
    transition: background var(--slow);
  }
  .mine {
    border-color: var(--lit);
    background: var(--lit-wash);
  }
  .words {
    flex: 1;
    min-width: 0;
  }
  .text {
    font-size: 0.95em;
    font-weight: 600;
    line-height: 1.25;
  }
  .note {
    color: var(--muted);
    font-size: max(12px, 0.8em);
    line-height: 1.25;
  }
  .warns {
    color: var(--bad);
  }
  .buttons {
    display: flex;
    gap: 0.5em;
    align-items: center;
    justify-content: end;
  }
  .buttons :global(.button) {
    font-size: 0.95em;
  }
  /* The two trades have the colours of their prices on the card. */
  .buttons :global(.button[data-commit="buy"]) {
    background: var(--blue);
    color: #fff;
  }
  .buttons :global(.button[data-commit="sell"]) {
    background: light-dark(var(--forest), #377a57);
    color: #fff;
  }
  .buttons :global(.button.quiet) {
    padding-inline: 0.6em;
  }
  @container stage (width < 820px) or (height < 460px) {
    section {
      --button: clamp(34px, 7.2cqh, 42px);
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.2em;
      padding: 0.3em 0.6em 0.4em;
    }
    .words {
      display: grid;
      align-content: center;
      min-height: 2.3em;
    }
    .text,
    .note {
      line-height: 1.12;
    }
    .buttons :global(input) {
      min-height: var(--button);
    }
    .holding:not(:only-child) {
      display: none;
    }
    .buttons {
      flex-wrap: wrap;
      gap: 0.35em;
      min-height: var(--button);
    }
    .buttons :global(.button) {
      --height: var(--button);
    }
    .buttons :global(.button:not(.square)) {
      flex: 1 1 0;
      padding-inline: 0.4em;
    }
    .buttons :global(.button.quiet:first-child) {
      flex: none;
      margin-right: auto;
    }
    .spelt {
      display: none;
    }
    .buttons :global(.button.end.plain) {
      flex: none;
      padding-inline: 0.9em;
    }
  }
</style>
