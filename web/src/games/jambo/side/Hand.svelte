<!-- The near player's hand: what can be sold now, what can be bought, and the rest. -->
<script lang="ts">
  import { t } from "../../../text/wording";
  import Card from "../cards/Card.svelte";
  import { copiesOf, faceDown, piecesIn } from "../pieces";
  import { leastHeight } from "../cards/fit";
  import { getScene, seenHand } from "../scene";
  import CardRows from "../cards/CardRows.svelte";

  const ORDER = ["sell", "buy", "ware", "stand", "utility", "person", "animal"];

  let { seat }: { seat: number } = $props();
  const scene = getScene();
  const mine = $derived(seat === scene.view.seat);
  const label = $derived(t(mine ? "page-jambo-hand" : "page-jambo-hand-of", { name: scene.names[seat] }));

  /** An Ape's share-out needs the room more than the few cards that have been taken from it. */
  const givingWay = $derived((scene.view.pending?.pool?.length ?? 0) > 8);

  function tagOf(card: string) {
    const lot = scene.view.over || scene.outcome ? undefined : scene.guide.lots[card];
    return lot?.sellable ? "sell" : lot?.buyable ? "buy" : null;
  }

  const pieces = $derived.by(() => {
    const rank = (card: string) => ORDER.indexOf(tagOf(card) ?? scene.guide.families[card]);
    const cards = seenHand(scene, seat).toSorted((one, other) => rank(one) - rank(other));
    return [
      ...piecesIn(`hand-${seat}`, cards),
      ...faceDown(`hand-${seat}`, scene.view.players[seat].hand_size - cards.length),
    ];
  });
  let width = $state(0);
  const least = $derived(leastHeight(pieces.length, width, givingWay ? 2 : 3));
</script>

<div
  class={["hand", { givingWay }]}
  data-place="hand-{seat}"
  data-spot="hand-{seat}"
  style:--least="{least}px"
>
  {#if pieces.length}
    <CardRows {pieces} {label} bind:width>
      {#snippet card(piece)}
        <Card
          {piece}
          tag={tagOf(piece.name)}
          known={mine && piece.copy < copiesOf(piece.name, scene.view.known.hands[seat])}
        />
      {/snippet}
    </CardRows>
  {:else}
    <p>{t("page-jambo-hand-empty")}</p>
  {/if}
</div>

<style>
  .hand {
    display: flex;
    height: 11.6em;
    min-height: calc(var(--least) + 1.6em + 1px);
    padding: 1.1em 0.75em 0.5em;
  }
  p {
    margin: auto;
    color: var(--muted);
  }
  @container stage (width < 820px) or (height < 460px) {
    .hand {
      height: clamp(5.4em, min(100cqh - 34em, 22cqh), 14em);
      padding-inline: 6px;
    }
  }
  .givingWay {
    height: 5.4em;
  }
  @container stage (height < 460px) and (width >= 400px) and (orientation: landscape) {
    /* The cards scroll before the table does, which would hide both players' gold. */
    .hand {
      height: auto;
      min-height: min(var(--least) + 1.6em + 1px, 5em);
    }
  }
</style>
