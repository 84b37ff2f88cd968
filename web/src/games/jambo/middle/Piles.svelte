<!-- The deck, which is touched to draw, and the discard pile, which is touched to browse. -->
<script lang="ts">
  import Dialog from "../../../controls/Dialog.svelte";
  import { t } from "../../../text/wording";
  import CardFace from "../cards/CardFace.svelte";
  import CardGrid from "../cards/CardGrid.svelte";
  import { piece } from "../pieces";
  import { getScene, factsOf } from "../scene";
  import { getSelection } from "../selection.svelte";

  const scene = getScene();
  const selection = getSelection();
  const { deck_size, discard } = $derived(scene.view);
  const facts = $derived(factsOf(scene));
  const lit = $derived(selection.allows("draw"));
  let browsing = $state(false);
</script>

<div class="piles" data-spot="piles">
  <button
    type="button"
    class={{ lit, filled: deck_size > 0, stacked: deck_size > 1 }}
    data-place="deck"
    onclick={() => (lit ? scene.play("draw") : selection.touch(piece("deck", "")))}
  >
    <span class="visually-hidden">
      {t(lit ? "page-jambo-deck-draw" : "page-jambo-deck-size", { count: deck_size })}
    </span>
    <span class="pile" aria-hidden="true">
      {#if deck_size}<CardFace card={null} {facts} />{/if}<b>{deck_size}</b>
    </span>
    <span class="caption" aria-hidden="true">
      {t(lit ? "page-jambo-deck-draw-short" : "page-jambo-deck")}
    </span>
  </button>
  <button
    type="button"
    class={{ filled: discard.length > 0, stacked: discard.length > 1 }}
    data-place="discard"
    disabled={!discard.length}
    onclick={() => (browsing = true)}
  >
    <span class="visually-hidden">
      {t(discard.length ? "page-jambo-discards-top" : "page-jambo-discards-empty", {
        count: discard.length,
        card: discard[0],
      })}
    </span>
    <span class="pile" aria-hidden="true">
      {#if discard.length}<CardFace card={discard[0]} {facts} /><b>{discard.length}</b>{/if}
    </span>
    <span class="caption" aria-hidden="true">{t("page-jambo-discards")}</span>
  </button>
</div>
{#if browsing}
  <Dialog title={t("page-jambo-discards-title")} onclose={() => (browsing = false)} wide>
    <CardGrid cards={discard} {facts} />
  </Dialog>
{/if}

<style>
  .piles {
    display: flex;
    gap: 1em;
    align-items: center;
    justify-content: center;
  }
  button {
    position: relative;
    display: grid;
    gap: 0.6em;
    justify-items: center;
    border-radius: 0.5em;
  }
  .pile {
    position: relative;
    display: block;
    width: var(--pile, 5.9em);
    aspect-ratio: 1 / 1.4;
    border-radius: 0.5em;
    outline: 1.5px dashed var(--line-strong);
    outline-offset: -2px;
  }
  .filled .pile {
    outline: none;
  }
  .stacked .pile {
    box-shadow:
      0 2px 0 var(--tan),
      0 4px 0 var(--cream),
      0 5px 0 var(--wood);
  }
  .lit .pile {
    box-shadow:
      0 0 0 3px var(--lit),
      var(--lit-ring);
  }
  b {
    position: absolute;
    top: -0.5em;
    right: -0.6em;
    min-width: 1.9em;
    padding: 0.1em 0.4em;
    border-radius: 1em;
    background: var(--ink);
    box-shadow: 0 0 0 1.5px var(--cream);
    color: var(--cream);
    font-size: max(10px, 0.75em);
  }
  .caption {
    padding: 0.1em 0.8em;
    border-radius: 1em;
    color: var(--muted);
    font-size: 0.8em;
    font-weight: 600;
  }
  .lit .caption {
    background: var(--accent);
    color: var(--on-accent);
  }
  @container stage (width < 820px) or (height < 460px) {
    .piles {
      gap: 0.7em;
    }

    .pile {
      width: 2.7em;
      border-radius: 0.25em;
    }
    .caption {
      display: none;
    }
    .lit .caption {
      position: absolute;
      bottom: -0.3em;
      display: block;
      padding-inline: 0.4em;
      font-size: 0.72em;
    }
  }
</style>
