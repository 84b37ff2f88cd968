<!-- A card that can be touched, to read it or to pick it; or one that lies face down. -->
<script lang="ts">
  import Icon from "../../../controls/Icon.svelte";
  import { t } from "../../../text/wording";
  import CardFace from "./CardFace.svelte";
  import type { Piece } from "../pieces";
  import { getScene, factsOf } from "../scene";
  import { getSelection } from "../selection.svelte";
  import Tick from "../Tick.svelte";
  import { described } from "./words";

  interface Props {
    piece: Piece;
    /** Turned on its side, as a utility is once it has been used. */
    used?: boolean;
    /** The rival knows of it. */
    known?: boolean;
    tag?: "sell" | "buy" | null;
  }

  let { piece, used = false, known = false, tag = null }: Props = $props();
  const scene = getScene();
  const selection = getSelection();
  const facts = $derived(factsOf(scene, piece.zone === `hand-${scene.view.seat}`));
  const pickable = $derived(selection.canPick(piece));
  const lit = $derived(pickable || (!used && selection.isLit(piece)));
  const chosen = $derived(selection.isChosen(piece));
  const passedOver = $derived(
    !lit &&
      (selection.question?.zone === piece.zone ||
        (selection.allows("end") && selection.movesWith(piece).length > 0)),
  );
  const label = $derived(
    [
      described(piece.name, facts),
      lit && t("page-jambo-usable"),
      used && t("page-jambo-is-used"),
      known && t("page-jambo-known-to-rival"),
    ]
      .filter(Boolean)
      .join(" "),
  );
</script>

{#if piece.name}
  <button
    type="button"
    class={{ lit, chosen, used, passedOver }}
    data-piece={piece.name}
    data-lit={lit || undefined}
    data-suggested={(lit && selection.isSuggested(piece)) || undefined}
    data-pickable={pickable || undefined}
    aria-pressed={chosen}
    title={label}
    onclick={() => selection.touch(piece)}
    onpointerenter={({ pointerType }) => pointerType === "mouse" && (selection.hovered = piece)}
    onpointerleave={() => (selection.hovered = null)}
  >
    <span class="visually-hidden">{label}</span><CardFace card={piece.name} {facts} />
    {#if tag}<span class="tag {tag}" aria-hidden="true">{t(`page-jambo-can-${tag}`)}</span>{/if}
    {#if known}<span class="known"><Icon name="eye" /></span>{/if}
    {#if pickable && chosen}<Tick />{/if}
  </button>
{:else}
  <div role="img" aria-label={t("page-jambo-face-down")}><CardFace card={null} {facts} /></div>
{/if}

<style>
  div {
    height: 100%;
  }
  button {
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
    border-radius: 8% / 5.6%;
    transition:
      translate var(--quick),
      rotate var(--slow) var(--ease),
      scale var(--slow) var(--ease),
      box-shadow var(--quick);
  }
  .lit {
    box-shadow: var(--lit-ring);
  }
  .chosen {
    z-index: 1;
    box-shadow: var(--chosen-ring), var(--shadow-2);
    translate: 0 -5px;
  }
  .used {
    rotate: 90deg;
    scale: 0.76;
  }
  button > :global(.card) {
    transition: filter var(--slow);
  }
  .passedOver:not(.chosen) > :global(.card) {
    filter: saturate(0.7) brightness(0.91);
  }
  .used > :global(.card) {
    filter: grayscale(0.7) brightness(0.85);
  }
  @media (hover: hover) {
    button:hover:not(.chosen) {
      translate: 0 -2px;
    }
  }
  .tag {
    position: absolute;
    top: -0.95em;
    left: 50%;
    padding: 0 0.35em;
    border-radius: 1em;
    box-shadow: 0 0 0 1.5px #fffaf0;
    color: #fff;
    font-size: max(9px, 0.7em);
    font-weight: 700;
    line-height: 1.2;
    translate: -50%;
  }
  .sell {
    background: var(--forest);
  }
  .buy {
    background: var(--blue);
  }
  .known {
    position: absolute;
    top: -0.5em;
    left: -3px;
    display: grid;
    padding: 1px;
    border-radius: 1em;
    background: var(--ink);
    color: var(--cream);
    font-size: max(9px, 0.7em);
  }
</style>
